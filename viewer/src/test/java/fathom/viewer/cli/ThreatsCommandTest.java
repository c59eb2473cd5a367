package fathom.viewer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Replay;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreatsCommandTest {
    // Both swim east, and A's first step brings its head within reach of a child of B.
    private static final Replay GAME = Played.play(
                    Boards.parse("a A . b b b B . .|").size(20, 20).map(),
                    1,
                    DebugSwitches.ALL,
                    game -> "MOVE E\n".getBytes(UTF_8))
            .timeline()
            .replay();

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void theBoardIsThatJustBeforeTheDragonsTurn() throws IOException {
        JsonNode before = json("--dragon", "0", "--landings");
        assertEquals("[]", before.get("strikes").toString());
        assertEquals("threatened", before.at("/played/danger/level").asText());
        assertEquals(3, before.get("landings").size());
        JsonNode after = json("--dragon", "1");
        assertEquals(
                "[{'attacker':1,'victim':0,'actions':['SPLIT 2','MOVE W'],'path':[[3,0],[2,0]]}]",
                after.get("strikes").toString().replace('"', '\''));
        assertEquals("[]", after.get("undecided").toString());
    }

    @Test
    void theTextGivesEachWitness() {
        assertEquals(0, run(GAME, "--dragon", "1"));
        assertEquals(
                List.of(
                        "Round 0, before the turn of queen 1 (B)",
                        "",
                        "queen 0 (A) at (2,0) can be hit by",
                        "  queen 1 (B): SPLIT 2, then its child plays MOVE W",
                        "",
                        "Now at (6,0): safe; open to N, E and S; room 12 or more",
                        "Played MOVE E, to (7,0): safe; open to N, E and S; room 12 or more"),
                out.toString(UTF_8).lines().toList());
    }

    @Test
    void oldRulesAreRefusedWithTheReason() {
        Header unseeded = new Header(GAME.header().map(), "a", "b", OptionalLong.empty(), 0);
        assertEquals(1, run(new Replay(unseeded, GAME.events(), GAME.result()), "--dragon", "0"));
        assertTrue(err.toString(UTF_8).matches("error: .*game.replay: .*rules before 1.2.3.*\\R"), err.toString(UTF_8));
    }

    @Test
    void theBenchmarkCountsABoardForEachRound() throws IOException {
        Path file = folder.resolve("game.replay");
        ReplayWriter.write(GAME, file);
        assertEquals(0, Main.run(new Terminal(out, err), "bench", "threats", file.toString(), "--json"));
        JsonNode figures = new ObjectMapper().readTree(out.toByteArray());
        assertEquals(3, figures.get("boards").asInt());
        assertEquals(6, figures.get("queen_turns").asInt());
    }

    private JsonNode json(String... options) throws IOException {
        out.reset();
        assertEquals(
                0,
                run(GAME, Stream.concat(Stream.of(options), Stream.of("--json")).toArray(String[]::new)));
        return new ObjectMapper().readTree(out.toByteArray());
    }

    private int run(Replay replay, String... options) {
        Path file = folder.resolve("game.replay");
        ReplayWriter.write(replay, file);
        Stream<String> args = Stream.concat(Stream.of("threats", file.toString(), "--round", "0"), Stream.of(options));
        return Main.run(new Terminal(out, err), args.toArray(String[]::new));
    }
}
