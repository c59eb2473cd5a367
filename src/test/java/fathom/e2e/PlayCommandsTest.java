package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.replay.ReplayReader;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run}, {@code arena} and {@code bench bot}, as a user types them. */
class PlayCommandsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void saveAMap() throws IOException {
        Path maps = Files.createDirectory(folder.resolve("maps"));
        Files.write(
                maps.resolve("pond.map"),
                Boards.parse("a a A . 9\n. . . . .\nb b B . 9")
                        .unitLimit(2)
                        .map()
                        .text());
    }

    @Test
    void runNamesItsReplayAndKeepsOutWhatIsSwitchedOff() throws Exception {
        List<String> lines = succeed(
                        "run maps/pond.map builtin:fast builtin:fast --no-debug --seed 0xFFFF_FFFF_FFFF_FFFF")
                .lines()
                .toList();
        assertEquals(List.of("loaded java vs java", "seed 0xffffffffffffffff"), lines.subList(0, 2));
        assertTrue(lines.get(lines.size() - 2).matches("(team . wins|draw) after \\d+ rounds \\(.+\\) \\(.+s\\)"));
        String file = lines.get(lines.size() - 1).replace("wrote replay: ", "");
        assertTrue(file.matches("replays.builtin-fast-vs-itself-on-pond-[-\\d]{17}\\.replay"), file);
        Replay replay = ReplayReader.read(folder.resolve(file));
        assertEquals("builtin:fast", replay.header().botB());
        Events events = replay.events();
        assertFalse(IntStream.range(0, events.size())
                .anyMatch(event -> events.kind(event).hasText()));
    }

    @Test
    void anArenaResumesAndItsResultsMerge() throws Exception {
        String arena = "arena builtin:fast builtin:fast builtin:fast --maps maps --results r.jsonl --replays kept";
        assertTrue(succeed(arena + " --games 3").contains("rating"));
        JsonNode report = new ObjectMapper().readTree(succeed(arena + " --games 6 --json"));
        assertEquals(6, report.get("games").asInt());
        assertEquals(
                4,
                report.get("wins").asInt()
                        + report.get("draws").asInt()
                        + report.get("losses").asInt());
        assertEquals(0.5, report.get("score").asDouble());
        assertEquals(report.at("/bots/0/indicators/queenAlive"), report.get("queenSurvival"));
        assertEquals(6, folder.resolve("kept").toFile().list().length);
        assertEquals(report, new ObjectMapper().readTree(succeed("arena merge r.jsonl --json")));
    }

    @Test
    void benchBotGivesItsFigures() throws Exception {
        JsonNode figures =
                new ObjectMapper().readTree(succeed("bench bot builtin:fast --warm-up 0 --json --maps maps"));
        assertTrue(figures.get("mean_us").asDouble() > 0, figures.toString());
        assertTrue(figures.get("p99_us").asDouble() <= figures.get("worst_us").asDouble(), figures.toString());
        assertEquals(figures.get("turns"), figures.at("/maps/0/turns"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run tidepool builtin nobody                    | 1 | nobody: no such file or folder
            run tidepool builtin:fsat builtin              | 1 | did you mean 'fast'?
            run tidepool builtin builtin --record          | 1 | --record is for C, C++ and Python bots
            run tidepool builtin builtin -o x --no-replay  | 1 | --no-replay cannot be used with --output
            run tidepool builtin builtin --seed 010        | 2 | leading zero
            arena builtin builtin --shard 1/2              | 2 | shards need a seed
            """)
    void aMistakeGetsOneLine(String command, int code, String cause) throws Exception {
        Launch run = Launch.fathom(folder, command.split(" "));
        assertEquals(code, run.code());
        assertTrue(run.err().matches("error: .*\\R") && run.err().contains(cause), run.err());
        assertEquals("", run.out());
    }

    private String succeed(String command) throws Exception {
        Launch run = Launch.fathom(folder, command.split(" "));
        assertEquals(0, run.code(), run.err());
        return run.out();
    }
}
