package fathom.viewer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HuntCommandsTest {
    private static final Timeline GAME =
            Games.scripted(Boards.parse("""
                    a A . . B b b
                    . . . . . . .
                    . . . . . . .
                    . . . . . . .
                    c C . . . . .
                    """).size(20, 20).map(), "MOVE E", "MOVE WW", "MOVE E");

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void findListsItsHitsEitherWay() throws IOException {
        assertEquals(0, run("find", "died", "--watch", "dragon.length"));
        assertEquals(
                List.of(
                        "round 0: queen 0 (A) plays MOVE E; dragon.length = 2",
                        "round 0: queen 1 (B) plays MOVE WW; dragon.length = 3"),
                out.toString(UTF_8).lines().toList());
        assertEquals(
                "[{'round':0,'dragon':1,'action':'MOVE WW'},{'round':0,'dragon':0,'action':'MOVE E'}]",
                json("find", "died", "--reverse", "--json")
                        .get("hits")
                        .toString()
                        .replace('"', '\''));
    }

    @Test
    void aMistakeInAConditionIsBadUsageWithACaret() {
        assertEquals(2, run("find", "round > 1 && dide"));
        assertEquals(
                List.of(
                        "error: in the condition, at character 14, there is no 'dide'; did you mean died?",
                        "  round > 1 && dide",
                        "               ^"),
                err.toString(UTF_8).lines().toList());
    }

    @Test
    void aPostMortemHasTheKillerAndTheEscape() throws IOException {
        JsonNode found = json("postmortem", "--dragon", "0", "--json");
        assertEquals(0, found.get("round").asInt());
        assertEquals(1, found.get("killer").asInt());
        assertEquals(0, found.at("/lastEscape/round").asInt(-1));
        assertEquals("MOVE N", found.at("/lastEscape/action").asText());
        assertEquals("seen and accepted", found.at("/threat/was").asText());
    }

    @Test
    void aDragonThatLivesOrNeverWasIsOneError() {
        assertEquals(1, run("postmortem", "--dragon", "2"));
        assertEquals(1, run("postmortem", "--dragon", "9"));
        assertTrue(
                err.toString(UTF_8).matches("error: .*game.replay: .* does not die.*\\Rerror: .*no dragon 9.*\\R"),
                err.toString(UTF_8));
    }

    @Test
    void theReviewHasTheMomentsAndTheTables() throws IOException {
        JsonNode review = json("review", "--json");
        assertEquals(
                List.of("queen death", "queen death", "lead change"),
                review.get("moments").findValuesAsText("kind"));
        assertEquals(0, review.at("/pearls/A/fromBeds").asInt(-1));
        assertEquals(0, run("review"));
        assertTrue(out.toString(UTF_8).contains("queen 1 (B) killed 2 segments: queen 0 (A)"));
    }

    private JsonNode json(String command, String... options) throws IOException {
        assertEquals(0, run(command, options), () -> err.toString(UTF_8));
        return new ObjectMapper().readTree(out.toByteArray());
    }

    private int run(String command, String... options) {
        out.reset();
        Path file = folder.resolve("game.replay");
        ReplayWriter.write(GAME.replay(), file);
        return Main.run(
                new Terminal(out, err),
                Stream.concat(Stream.of(command, file.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }
}
