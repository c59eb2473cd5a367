package fathom.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.io.InputException;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Processes;
import fathom.engine.timeline.Notice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(60)
class ProcessPlayerTest {
    private static final Boards BOARD = Boards.parse("a A .\nb B .");
    private static final Observation VIEW = BOARD.observation('A');
    private static final Duration SHORT = Duration.ofMillis(300);

    @TempDir
    Path folder;

    private Player player;

    @AfterEach
    void close() {
        if (player != null) {
            player.close();
        }
    }

    @Test
    void aProcessKeepsItsMemoryAndItsGreetingIsDropped() throws IOException {
        Pilot pilot =
                script("echo hello; n=0; while turn; do n=$((n+1)); printf 'SPLIT %s\\nENDTURN\\nlost\\n' $n; done");
        assertEquals("SPLIT 1\n", new String(pilot.ask(VIEW).stdout(), UTF_8));
        assertEquals("SPLIT 2\n", new String(pilot.ask(VIEW).stdout(), UTF_8));
    }

    @Test
    void waitingForInputEndsATurnWithoutItsUnfinishedLine() throws IOException {
        Pilot pilot = script("while turn; do printf 'MOVE N\\nMOVE S'; done");
        for (int turn = 0; turn < 3; turn++) {
            assertEquals("MOVE N\n", new String(pilot.ask(VIEW).stdout(), UTF_8));
        }
    }

    @Test
    void aCrashLosesTheReplyAndShowsItsCause() throws IOException {
        Answer answer = script("turn; echo MOVE N; echo 'index 9 is out of range' >&2; kill -SEGV $$")
                .ask(VIEW);
        assertEquals(Action.SUICIDE, answer.reply().action());
        assertEquals(
                "[exited with code -11: index 9 is out of range]",
                answer.problems().toString());
    }

    @Test
    void aSilentExitIsRetriedOnce() throws IOException {
        Pilot pilot = script("turn; printf 'MOVE N\\nENDTURN\\n'");
        assertEquals(List.of(), pilot.ask(VIEW).problems());
        Answer second = pilot.ask(VIEW);
        assertEquals("MOVE N", second.reply().action().toString());
        assertEquals(Notice.Kind.RETRIED, second.problems().get(0).kind());
        assertEquals(
                "[exited with code 3]", script("exit 3").ask(VIEW).problems().toString());
    }

    @Test
    void aHangOrAFloodRunsOutOfTime() throws IOException {
        for (String body : List.of("turn; echo MOVE N; sleep 99", "exec yes LOG", "yes >&2", "exec cat /dev/zero")) {
            Answer answer = script(body, SHORT).ask(VIEW);
            assertEquals(Problem.OUT_OF_TIME, answer.problems().get(0).words(), body);
            assertEquals(Action.SUICIDE, answer.reply().action());
            assertTrue(answer.stderr().length <= 10_240);
        }
    }

    @Test
    void aBotThatNeverReadsRunsOutOfTimeOnceItsPipeIsFull() throws IOException {
        Pilot pilot = script("exec yes ENDTURN", SHORT);
        Answer answer = pilot.ask(VIEW);
        for (int turn = 0; turn < 2000 && !answer.hasFailed(); turn++) {
            answer = pilot.ask(VIEW);
        }
        assertEquals("[ran out of time]", answer.problems().toString());
    }

    @Test
    void aLongReplyIsCutAndSaysSo() throws IOException {
        Answer answer = script(
                        "while turn; do yes LOG x | head -n 9999; yes | head -n 99999 >&2; echo MOVE N; echo ENDTURN; done")
                .ask(VIEW);
        assertEquals(Action.SUICIDE, answer.reply().action());
        assertEquals(List.of(Problem.CUT), answer.problems());
        assertEquals(10_240 / 6, answer.reply().output().size());
    }

    @Test
    void aPauseBetweenTurnsTimesNobodyOut() throws Exception {
        Pilot pilot = script("while turn; do printf 'MOVE N\\nENDTURN\\n'; done", Duration.ofSeconds(1));
        assertFalse(pilot.ask(VIEW).hasFailed());
        Thread.sleep(1300);
        assertEquals(List.of(), pilot.ask(VIEW).problems());
    }

    @Test
    void aPythonBotNeedNotFlushAndItsErrorIsShown() throws IOException {
        Files.writeString(folder.resolve("helper.py"), "WAY = 'E'\n");
        Files.writeString(folder.resolve("main.py"), """
                import helper, threading
                while input():
                    pass
                print('MOVE', helper.WAY)
                while input():
                    pass
                print('MOVE N')
                threading.Thread(target=print).start()
                """);
        player = Players.open(folder.toString());
        Pilot pilot = player.newPilot();
        assertEquals("MOVE E", pilot.ask(VIEW).reply().action().toString());
        assertEquals(
                "[exited with code 1: RuntimeError: a bot cannot start a thread]",
                pilot.ask(VIEW).problems().toString());
    }

    @Test
    void closingFromAnotherThreadEndsATurnAndEveryDescendant() throws Exception {
        script("turn; sleep 99 & a=$!; setsid sleep 99 & b=$!; echo $$ $a $b $(sleep 99 >&2 & echo $!) >pids; wait");
        Match match = new Match(BOARD.map(), 1, player, player, DebugSwitches.ALL);
        CompletableFuture<Boolean> played = CompletableFuture.supplyAsync(match::playTurn);
        List<Long> pids = Processes.awaitPids(folder.resolve("pids"));
        match.close();
        assertFalse(played.get());
        assertEquals(4, pids.size());
        Processes.assertEnd(pids);
        assertEquals(List.of(), match.timeline().notices());
    }

    @Test
    void whatCannotBeRunGetsOneLine() throws IOException {
        assertTrue(refusal().contains("not a runnable bot"));
        Files.writeString(folder.resolve("pom.xml"), "");
        assertTrue(refusal().contains("run 'mvn compile'"));
        Files.writeString(folder.resolve("main.wasm"), "");
        assertTrue(refusal().contains("only in the judge's sandbox"));
        Files.writeString(folder.resolve("bot.toml"), "\uFEFF[project]\r\nlanguage = \"c\"\r\n");
        assertTrue(refusal().contains("project.include must be a list"));
    }

    private String refusal() {
        return assertThrows(InputException.class, () -> Players.open(folder.toString()))
                .getMessage();
    }

    private Pilot script(String body) throws IOException {
        return script(body, Program.TURN_LIMIT);
    }

    private Pilot script(String body, Duration limit) throws IOException {
        close();
        Path file = Processes.shellBot(folder.resolve("my $(bot); 'x'"), body);
        player = Players.find(file.toString()).open(limit);
        return player.newPilot();
    }
}
