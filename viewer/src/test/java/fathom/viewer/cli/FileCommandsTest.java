package fathom.viewer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.map.MapGenerator;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Replay;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
    // A swims east over a bed and logs an escape code. B swims into the kelp in round 2.
    private static final Played GAME = Played.play(
            Boards.parse("""
                    a A 1 . . . .
                    . . . . . . .
                    b B . .|. . .
                    """).map(),
            -1,
            DebugSwitches.ALL,
            game -> ((game.mover() == 0 ? "LOG é\033[2J\u009b\n" : "")
                            + "MOVE E\nSONAR N 18446744073709551615\nPROTOCOL 3\n")
                    .getBytes(UTF_8));

    record Run(int code, String out, String err) {
        JsonNode json() throws IOException {
            assertEquals(0, code, err);
            return new ObjectMapper().readTree(out);
        }
    }

    @TempDir
    Path folder;

    private String file;

    @BeforeEach
    void saveTheGame() {
        file = save("game.replay", GAME.timeline().replay());
    }

    @Test
    void infoGivesTheResult() throws IOException {
        assertTrue(run("info", file).out().startsWith("Result     Team A wins by elimination in round 2\n"));
        JsonNode info = run("info", file, "--json").json();
        assertEquals("A", info.get("winner").asText());
        assertEquals(3, info.get("rounds").asInt());
        assertEquals("18446744073709551615", info.get("seed").asText());
        assertEquals(1, info.at("/teams/B/hitWall").asInt());
    }

    @Test
    void eventsAreFilteredAndEscaped() throws IOException {
        List<String> lines = run("events", file, "--kind", "log,death", "--round", "2-99")
                .out()
                .lines()
                .map(line -> line.substring(11))
                .toList();
        assertEquals(
                List.of("2  queen 0 (A) logs: é\\x1b[2J\\x9b", "2  queen 1 (B) dies: hit a wall, at (3,2), length 2"),
                lines);
        Run json = run("events", file, "--team", "A", "--round", "0", "--json");
        assertEquals("é\033[2J\u009b", json.json().at("/events/1/text").asText());
        assertFalse(json.out().contains("\u009b"));
        assertEquals(
                "18446744073709551615",
                run("events", file, "--dragon", "1", "--kind", "sonarPing", "--json")
                        .json()
                        .at("/events/0/value")
                        .asText());
    }

    @Test
    void boardShowsTheEndOfARoundOrTheMomentBeforeATurn() throws IOException {
        assertEquals(
                "[[2,2],[1,2]]",
                run("board", file, "--round", "0", "--json")
                        .json()
                        .at("/dragons/1/body")
                        .toString());
        JsonNode before =
                run("board", file, "--round", "0", "--dragon", "0", "--json").json();
        assertEquals("[[1,0],[0,0]]", before.at("/dragons/0/body").toString());
        assertEquals("[[2,0]]", before.get("pearls").toString());
        assertEquals(
                List.of(
                        "End of round 1",
                        "     0         5",
                        "  0  . q q Q . . .",
                        "  1  . . . . . . .",
                        "  2  . . r R|. . ."),
                run("board", file, "--round", "1").out().lines().limit(5).toList());
    }

    @Test
    void inputIsTheBlockThatWasSent() {
        Played.Turn turn = GAME.turns().get(3);
        String block = new String(turn.block(), UTF_8);
        assertEquals(new Run(0, block, ""), run("input", file, "--round", "1", "--dragon", "1"));
        assertEquals(
                new String(turn.init(), UTF_8) + block + "\n",
                run("input", file, "--round", "1", "--dragon", "1", "--init").out());
        assertFalse(run("input", file, "--round", "1", "--dragon", "1", "--protocol", "2")
                .out()
                .contains("ECHOES"));
    }

    @Test
    void aDownloadsInputIsExactOnlyWithItsMap() throws IOException {
        String download = save("download", Rewrites.download(GAME.timeline()));
        String map = Files.write(
                        folder.resolve("own map.txt"), GAME.timeline().map().text())
                .toString();
        Run guess = run("input", download, "--round", "1", "--dragon", "1");
        assertTrue(!guess.out().contains("?") && guess.err().contains("countdowns are estimates"), guess.err());
        assertEquals(
                run("input", file, "--round", "1", "--dragon", "1"),
                run("input", download, "--round", "1", "--dragon", "1", "--map", map));
        assertEquals(0, run("verify", download, "--map", map).code());
    }

    @Test
    void verifyNamesTheFirstDifferenceAndGoesOnToTheNextFile() {
        String forged = save("forged", Rewrites.replacing(GAME.timeline().replay(), 4, log -> log.tileChange(3, true)));
        Run run = run("verify", forged, file);
        assertEquals(1, run.code());
        assertEquals(
                "error: " + forged
                        + ": event 4 differs, in round 0: the file has \"pearl appears at (3,0)\"; the engine"
                        + " has \"pearl appears at (2,0)\"",
                run.err().strip());
        assertTrue(run.out().startsWith(file + ": ok, 3 rounds, 6 turns"));
    }

    @Test
    void benchEnginePlaysTheWholeGame() throws IOException {
        JsonNode figures =
                run("bench", "engine", file, "--seconds", "0", "--json").json();
        assertEquals(GAME.timeline().end(), figures.get("events").asInt());
        assertTrue(figures.get("turns_per_s").asLong() > 0);
    }

    @Test
    void mapGeneratesAndNeverOverwritesUnasked() throws IOException {
        assertEquals(
                new String(MapGenerator.generate(7).text(), UTF_8),
                run("map", "--seed", "7").out());
        assertFails(1, "already exists", "map", "-o", file);
        assertEquals(
                0,
                run("map", "--kind", "maze", "--size", "12x20", "--symmetry", "x", "-o", file, "--force")
                        .code());
        assertTrue(Files.readString(Path.of(file)).startsWith("MAP 12 20\nSYMMETRY x\nMAP_NAME maze-"));
    }

    @Test
    void everyFailureIsOneLine() {
        assertFails(1, "a\\x1bb: no such file", "info", "a\033b");
        assertFails(1, file + ": there is no round 3; the game has rounds 0 to 2", "board", file, "--round", "3");
        assertFails(1, file + ": there is no dragon 2", "input", file, "--round", "0", "--dragon", "2");
        assertFails(2, "did you mean 'verify'?", "verfiy", file);
        assertFails(2, "did you mean --json?", "info", file, "--jsno");
        assertFails(2, "--dragon", "input", file, "--round", "0");
        assertFails(2, "the levels are 2 and 3", "info", file, "--protocol", "4");
        assertFails(2, "sides must be from 10", "map", "--size", "9");
        assertFails(2, "bench engine", "bench");
    }

    @Test
    void everyCommandHasHelpWithAnExample() {
        String overview = run("--help").out();
        for (String name : Commands.names()) {
            assertTrue(overview.contains("\n  " + name + " "), name);
            String help = run((name + " --help").split(" ")).out();
            assertTrue(
                    help.startsWith("Usage: fathom " + name) && help.matches("(?s).*\nExamples:\n  .*fathom.*"), help);
        }
        assertTrue(run("--version").out().startsWith("fathom "));
    }

    @Test
    void aClosedPipeIsQuietButAFullDiskIsNot() {
        assertEquals(new Run(0, "", ""), runFailingWith("Broken pipe"));
        assertEquals(
                "error: standard output: No space left",
                runFailingWith("No space left").err().strip());
    }

    private Run runFailingWith(String message) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        OutputStream out = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(message);
            }
        };
        return new Run(Main.run(new Terminal(out, err), "events", file), "", err.toString(UTF_8));
    }

    private static void assertFails(int code, String cause, String... args) {
        Run run = run(args);
        assertEquals(new Run(code, "", run.err()), run);
        assertTrue(run.err().matches("error: .*\\R") && run.err().contains(cause), run.err());
    }

    static Run run(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(new Terminal(out, err), args);
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    private String save(String name, Replay replay) {
        ReplayWriter.write(replay, folder.resolve(name));
        return folder.resolve(name).toString();
    }
}
