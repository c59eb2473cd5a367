package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.arena.GameRecord;
import fathom.engine.arena.ResultLines;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapBuilder;
import fathom.engine.replay.ReplayReader;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.testing.JavaBots;
import fathom.engine.testing.Processes;
import fathom.engine.testing.Replays;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots as processes, under Fathom and under the official runner. */
@EnabledOnOs(OS.LINUX)
class HostingTest {
    private static final GameMap POND = Boards.parse("""
            a a A . 9 . . .
            . . . . . . 7 .
            . 7 . . . . . .
            . . . 9 . B b b
            """).unitLimit(1).map();

    @TempDir
    Path folder;

    @Test
    void misbehavingBotsPlayTheSameGameAsUnderTheToolkit() throws Exception {
        // Each dragon has a row to swim along, and its own way of going wrong.
        MapBuilder rows = new MapBuilder(new Torus(9, 24));
        for (int id = 0; id < 24; id++) {
            rows.dragon(Team.of(id % 2), 9 * id + 1, 9 * id);
        }
        Files.write(folder.resolve("rows.map"), rows.build().text());
        Processes.shellBot(folder.resolve("unruly bot"), """
                while turn; do
                    [ "$round" -lt 6 ] || { [ "$id" = 0 ] && echo MOVE E; echo ENDTURN; continue; }
                    case $id.$round in
                    2.*) printf 'MOVE E\\nENDTURN\\n'; exit;;
                    4.2) exit 3;;
                    6.2) echo MOVE E; kill -SEGV $$;;
                    8.*) printf 'READY\\r\\nLOG waits\\r\\r\\nMOVE E\\nMOVE W';;
                    10.2) yes LOG 123 | head -n 1280; echo MOVE E; echo ENDTURN;;
                    12.*) echo MOVE E; yes LOG 1234 | head -n 1300; echo ENDTURN;;
                    14.*) printf 'LOG \\355\\240\\200 \\377\\0x\\n\\342\\202\\nMOVE E\\nENDTURN\\nMOVE W\\n';;
                    16.*) printf 'MOVE E\\n ENDTURN\\nMOVE W\\nENDTURN\\r\\n';;
                    18.3) echo MOVE E; exec sleep 99;;
                    20.1) printf 'MOVE'; exit 0;;
                    22.*) head -c 99999 /dev/zero >&2; echo MOVE E; echo ENDTURN;;
                    *) echo "LOG $(basename "$PWD") $#"; echo MOVE E; echo ENDTURN;;
                    esac
                done""");
        Files.writeString(Files.createDirectory(folder.resolve("py")).resolve("main.py"), """
                import os, sys
                print("LOG loaded", __name__, os.path.basename(os.getcwd()), os.environ.get("HOME"), hash("a"))
                me = input().split()[1]
                for line in sys.stdin if me == "15" else iter(input, None):
                    if line.startswith("ROUND"):
                        now = int(line.split()[1])
                    if line.strip():
                        continue
                    print("MOVE E" if now < 7 else "")
                    if me == "3":
                        print("ENDTURN")
                    elif me == "5" and now == 2:
                        raise ValueError("lost")
                    elif me == "7" and now == 2:
                        os._exit(0)
                    elif me == "9":
                        print("ENDTURN", flush=True)
                        sys.exit()
                    elif me == "11":
                        print("LOG unfinished \\u00e9", end="")
                    elif me == "13" and now == 3:
                        sys.exit("goodbye")
                """);
        Launch theirs =
                Launch.toolkit(folder, "run", "rows.map", "unruly bot", "py", "--seed", "0x2A", "-o", "theirs.replay");
        Launch ours =
                Launch.fathom(folder, "run", "rows.map", "unruly bot", "py", "--seed", "0x2A", "-o", "ours.replay");
        assertEquals(0, theirs.code(), theirs.err());
        assertEquals(0, ours.code(), ours.err());
        assertEquals(resultLines(theirs), resultLines(ours));
        Replays.assertSameGame(read("theirs.replay"), read("ours.replay"), "unruly bots");
        assertEquals("unruly bot", read("ours.replay").header().botA());
        assertTrue(ours.out().contains("round 3: bot 18 (team A) ran out of time"), ours.out());
        for (String hidden : List.of("ValueError: lost", "was restarted with no memory", "cut at 10240 bytes")) {
            assertTrue(ours.err().contains(hidden), ours.err());
        }
    }

    @Test
    void theBuiltinBotPlaysTheSameGameUnderTheToolkitAsInProcess() throws Exception {
        Files.write(folder.resolve("pond.map"), POND.text());
        String fathom = Launch.fathomCommand().stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        // The toolkit starts 16 spares, and a JVM for each would take this test far longer.
        Path script = Files.writeString(
                folder.resolve("bot"),
                "#!/bin/bash\nuntil read -rt 0; do sleep 0.2; done\nexec " + fathom + " bot builtin:fast\n");
        assertTrue(script.toFile().setExecutable(true));
        Launch theirs = Launch.toolkit(folder, "run", "pond.map", "bot", "bot", "--seed", "5", "-o", "theirs.replay");
        Timeline ours = play("builtin:fast");
        assertEquals(0, theirs.code(), theirs.err());
        Replays.assertSameGame(read("theirs.replay"), ours.replay(), "fathom bot");
        assertTrue(ours.turns() > 20, ours.turns() + " turns");
    }

    @Test
    void aBuildOfOurOwnBotPlaysAsItselfAndIsNeverShadowed() throws IOException {
        Path classes = Path.of(System.getProperty("fathom.root"), "bot/target/classes");
        String jar = JavaBots.jar(classes, folder.resolve("now.jar")).toString();
        Replays.assertSameGame(
                play("builtin:fast").replay(), play(jar + ":fast").replay(), "a jar of the same build");
        Path old = JavaBots.compile(folder.resolve("old"), "fathom.bot.BuiltinProvider", """
                public class BuiltinProvider implements Bot {
                    public void observe(Observation view, Trace trace) {}
                    public Reply decide(Trace trace) { return new Reply().split(99); }
                    public void commit(Reply played) {}
                }""");
        Timeline game = play(old.toString());
        assertEquals("SPLIT 99", game.events().action(game.actionEvent(0)).toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"KILL", "TERM"})
    void noProcessOutlivesFathom(String signal) throws Exception {
        Processes.shellBot(folder.resolve("deaf"), """
                trap '' HUP INT TERM
                turn
                setsid sleep 99 & detached=$!
                echo $$ $detached $(sleep 99 >&2 & echo $!) >pids
                while :; do sleep 1; done""");
        Launch run = Launch.fathom(folder, "run", "tidepool", "deaf", "deaf");
        List<Long> orphans = Processes.awaitPids(folder.resolve("pids"));
        List<Long> descendants =
                run.process().descendants().map(ProcessHandle::pid).toList();
        assertEquals(
                0,
                new ProcessBuilder(
                                "/bin/sh",
                                "-c",
                                "kill -s " + signal + " " + run.process().pid())
                        .start()
                        .waitFor());
        assertEquals(signal.equals("KILL") ? 137 : 143, run.code());
        Processes.assertEnd(orphans);
        Processes.assertEnd(descendants);
        assertFalse(run.out().contains("exited"), run.out());
    }

    @Test
    void anArenaThatIsStoppedRecordsNoGameThatItsOwnEndSpoiled() throws Exception {
        Files.write(folder.resolve("pond.map"), POND.text());
        Processes.shellBot(folder.resolve("brief"), "turn; echo $$ >>pids; echo ENDTURN; turn");
        Launch run = Launch.fathom(
                folder, "arena brief brief --maps pond.map --games 99999 --threads 8 --results r".split(" "));
        Processes.awaitPids(folder.resolve("pids"));
        Thread.sleep(1000);
        List<Long> descendants =
                run.process().descendants().map(ProcessHandle::pid).toList();
        run.process().destroy();
        assertEquals(143, run.code());
        Processes.assertEnd(descendants);
        for (GameRecord game : ResultLines.merge(List.of(folder.resolve("r"))).games()) {
            assertEquals("", game.a().failure() + game.b().failure());
        }
    }

    private static Timeline play(String bot) {
        try (Match match = new Match(POND, 5, Players.open(bot), Players.open(bot), DebugSwitches.ALL)) {
            match.playOut();
            assertEquals(List.of(), match.timeline().notices());
            return match.timeline();
        }
    }

    private Replay read(String name) {
        return ReplayReader.read(folder.resolve(name));
    }

    private static String resultLines(Launch run) throws IOException {
        return run.out().replaceAll("(?m)^(running round|without --sandbox|wrote replay).*\n| \\([\\d.ms]+\\)$", "");
    }
}
