package fathom.viewer.cli;

import static fathom.viewer.cli.FileCommandsTest.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.viewer.Circler;
import fathom.viewer.cli.FileCommandsTest.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnBotCommandsTest {
    @TempDir
    Path folder;

    private Circler bot;
    private String file;

    @BeforeEach
    void play() throws IOException {
        bot = Circler.in(folder);
        file = folder.resolve("a game.replay").toString();
        ReplayWriter.write(bot.play(DebugSwitches.NONE).replay(), Path.of(file));
    }

    @Test
    void aDragonMadeToPlayAnotherActionHasItsMemoryDisowned() throws IOException {
        bot.edit("explain", "turns == 8 and print('ENDTURN')");
        String fork = folder.resolve("fork.replay").toString();
        String bots = bot.name() + "," + bot.name();
        assertEquals(
                0,
                run("fork", file, "--round", "4", "--dragon", "0", "--play", "MOVE E", "--bots", bots, "-o", fork)
                        .code());

        JsonNode why = why(fork, 6, "--bot", bot.name()).json();

        assertEquals("verified", why.get("status").asText());
        assertTrue(why.get("memory")
                .asText()
                .endsWith(
                        "round 4, it remembers a choice of its own that was not played: it was made to play MOVE E."));
    }

    @Test
    void findAndDiffRunTheBotToo() throws IOException {
        JsonNode hits = run("find", file, "trace.turns == 5 && dragon.id == 0", "--bot", bot.name(), "--json")
                .json()
                .get("hits");
        assertEquals(List.of("5"), hits.findValuesAsText("round"));

        bot.edit("steer", "step = facing if turns == 4 else 'NESWN'['NESW'.index(facing) + 1]");
        Run diff = run("diff", file, bot.name() + "@played", bot.name());
        assertTrue(diff.out().startsWith("round 4 dragon 0: MOVE S -> MOVE E\n"), diff.out());
        assertTrue(why(file, 6, "--bot", bot.name()).err().contains("--find-build"));
        assertEquals(
                "verified",
                why(file, 6, "--bot", bot.name(), "--find-build")
                        .json()
                        .get("status")
                        .asText());
    }

    @Test
    void aBotThatDoesNotRepeatIsRecordedForItsOwnGameAlone() throws IOException {
        bot.edit(
                "explain",
                "trace.value('pid', __import__('os').getpid()); print('ENDTURN' if turns == 3 else f'SONAR {trace.os.getpid()}')");
        String map =
                Files.write(folder.resolve("pond.map"), Circler.POND.text()).toString();
        String recorded = folder.resolve("recorded.replay").toString();
        assertEquals(
                0,
                run("run", map, bot.name(), bot.name(), "--record", "-o", recorded)
                        .code());

        JsonNode why = why(recorded, 2).json();
        assertEquals("recorded", why.get("status").asText());
        assertEquals("thinking 2\n", why.get("stderr").asText());
        assertEquals(
                why.at("/outbox/0/value").asLong(),
                why.at("/stages/0/items/0/value").asLong());
        assertEquals(
                "advice",
                why(recorded, 2, "--bot", bot.name()).json().get("status").asText());

        Files.copy(Path.of(recorded + ".traces"), Path.of(file + ".traces"));
        assertTrue(why(file, 2).err().contains("these traces belong to another game"));
        Files.writeString(Path.of(file + ".traces"), "PK");
        assertTrue(why(file, 2).err().startsWith("error: " + file + ".traces: these traces cannot be read"));
    }

    @Test
    void aSavedTurnFailsUntilTheBotIsFixed() throws IOException {
        assertEquals(
                0,
                run("save-test", file, "--round", "4", "--dragon", "0", "--bot", bot.name(), "--avoid", "MOVE S")
                        .code());
        assertEquals(
                new Run(
                        1,
                        "FAIL  Round4Dragon0.fathom-test: it plays MOVE S, and must avoid MOVE S\n0 of 1 passed\n",
                        ""),
                run("test", bot.name()));

        Path saved = bot.folder().resolve("tests/Round4Dragon0.fathom-test");
        Files.writeString(saved, "\uFEFF" + Files.readString(saved).replace("\n", "\r\n"));
        bot.edit("steer", "step = facing if turns == 4 else 'NESWN'['NESW'.index(facing) + 1]");
        assertEquals(0, run("test", bot.name()).code());

        bot.edit("steer", "sys.exit(3)");
        assertTrue(run("test", bot.name()).out().contains("in round 0 it exited with code 3"));
    }

    @Test
    void theExportedCommandStopsPdbAtTheTurn() throws Exception {
        Path out = folder.resolve("it's here");
        Run export = run("repro", file, "--round", "4", "--dragon", "0", "--bot", bot.name(), "-o", out.toString());
        String input = Files.readString(out.resolve("round-4-dragon-0.txt"));
        assertTrue(input.startsWith("ID 0\nTEAM A\n"));
        assertTrue(input.endsWith(run("input", file, "--round", "4", "--dragon", "0", "--protocol", "2")
                        .out() + "\n"));

        Process pdb = new ProcessBuilder("/bin/sh", "-c", "printf 'p turns * 111\\nquit\\n' | " + export.out())
                .redirectErrorStream(true)
                .start();
        String session = new String(pdb.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertTrue(session.contains("(Pdb) 444"), session);
    }

    @Test
    void aTraceThatMakesNoSenseBreaksNothing() throws IOException {
        String nonsense = """
                now = trace.seen(turns)
                trace.pearl((999, 999), 1, now)
                trace.bed((-5, -1), 1, now)
                trace.edge((-5, -1), 'N', 'kelp', now)
                trace.head(9999, 'A', (1, 1), now)
                trace.length(-4, 3, now)
                trace.dead(2**31 - 1, now)
                trace.pearl((1, 1), 1, trace.seen(99999))
                trace.countdown((1, 1), 1, trace.heard(-77, 5))
                trace.mark('a', [(1, 1)], shape='arrow')
                trace.mark('b', [], shape='path')
                trace.mark('target', [(99, 99)])
                trace.choice('c', [trace.candidate('S', (70, 70), line=[(-9, -9)], grade=1)], 0, '', [('a', 'b', True)])
                trace.layer('l', [[1, float('inf')]])
                trace.edge((1, 1), 'N', -99, now)
                trace.portal((1, 1), 'N', (90, 90), now)
                """;
        bot.edit("explain", nonsense.replace("\n", "; "));
        JsonNode why = why(file, 4, "--bot", bot.name()).json();
        assertEquals("[]", why.get("warnings").toString());
        assertEquals("verified", why.get("status").asText());
        for (String overlays : List.of("moves,tiers,landings,marks,targets,difference", "beliefs", "team")) {
            Run drawn = run(
                    "render",
                    file,
                    "--round",
                    "4",
                    "--dragon",
                    "0",
                    "--bot",
                    bot.name(),
                    "--overlay",
                    overlays,
                    "-o",
                    folder + "/board.png");
            assertEquals(0, drawn.code(), drawn.err());
        }
    }

    @Test
    void aCompilersOutputComesBeforeTheOneErrorLine() throws IOException {
        bot.edit("steer", "step = = 1");
        Run broken = why(file, 2, "--bot", bot.name());
        assertEquals(1, broken.code());
        assertTrue(
                broken.err()
                        .matches(
                                "(?s).*step = = 1.*\nerror: [^\n]*my bot: it does not compile: [^\n]*SyntaxError[^\n]*\n"),
                broken.err());
    }

    private static Run why(String replay, int round, String... more) {
        return run(Stream.concat(
                        Stream.of("why", replay, "--round", "" + round, "--dragon", "0", "--json"), Stream.of(more))
                .toArray(String[]::new));
    }
}
