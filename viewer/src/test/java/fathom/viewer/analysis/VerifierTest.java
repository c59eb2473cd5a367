package fathom.viewer.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.download.OriginalMap;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapParser;
import fathom.engine.map.Maps;
import fathom.engine.protocol.Blocks;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.GameResult;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.testing.RandomReplies;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class VerifierTest {
    private static final GameMap LAGOON = Maps.load("lagoon", warning -> {});
    private static final Played GAME = Played.play(LAGOON, 5, DebugSwitches.ALL, new RandomReplies(5, 600));
    private static final Replay DOWNLOAD = Rewrites.download(GAME.timeline());

    @Test
    void randomGamesVerify() {
        for (long seed = 0; seed < 150; seed++) {
            Timeline game = Timeline.of(Played.random(seed, 200).timeline().replay());
            assertEquals(game.turns(), Verifier.verify(game).size(), "seed " + seed);
        }
    }

    @Test
    void aGameThatReachesTheOutputLimitVerifies() {
        String flood = ("LOG " + "x".repeat(1 << 20) + "\n").repeat(9);
        Played game = Played.play(
                Boards.parse("a A\n.\nb B").map(),
                1,
                new DebugSwitches(true, true, true, true, true),
                turn -> (turn.board().round() < 3 ? (turn.mover() == 0 ? flood : "") + "MOVE E\n" : "SPLIT 9\n")
                        .getBytes(UTF_8));
        assertEquals(8, Verifier.verify(game.timeline()).size());
    }

    @Test
    void anyOneEventLeftOutIsNoticedUnlessItIsTheBotsOwnOutput() {
        Timeline game = GAME.timeline();
        for (int event = 0; event < game.end(); event += event < game.start() ? 40 : 7) {
            Replay cut = Rewrites.replacing(game.replay(), event, log -> {});
            switch (game.events().kind(event)) {
                case DRAGON_LOG, DRAGON_INDICATOR, DEBUG_DRAW, ENGINE_LOG, SONAR_PING, DRAGON_ACTION -> {}
                default -> assertRefused(() -> Verifier.findFirstDifference(cut), "event " + event + " differs");
            }
        }
    }

    @Test
    void aWrongResultIsNamed() {
        Replay game = GAME.timeline().replay();
        GameResult result = game.result();
        Team wrong = result.winner() == Team.A ? Team.B : Team.A;
        Replay forged = new Replay(
                game.header(), game.events(), new GameResult(true, result.endReason(), wrong, result.a(), result.b()));
        assertRefused(
                () -> Verifier.verify(Timeline.of(forged)), "the result differs: the file has a win for " + wrong);
        assertEquals("Team " + wrong + " wins, as recorded", Outcome.describe(Timeline.of(forged)));
    }

    @Test
    void oldGamesAndDownloadsSayWhyTheyCannotBeSimulated() {
        Replay game = GAME.timeline().replay();
        Replay old = new Replay(new Header(LAGOON, "a", "b", OptionalLong.empty(), 1), game.events(), game.result());
        assertRefused(() -> Verifier.verify(Timeline.of(old)), "older rules (it has no seed)");
        assertRefused(() -> Verifier.verify(Timeline.of(DOWNLOAD)), "ladder download");
    }

    @Test
    void aDownloadInWhichNothingSpawnsStillHasUnknownBeds() {
        Played brief = Played.play(Boards.parse("a A 9 B b").map(), 1, DebugSwitches.ALL, turn -> new byte[0]);
        assertFalse(Timeline.of(Rewrites.download(brief.timeline())).timetable().isKnown());
    }

    @Test
    void theOriginalMapMakesADownloadExact() {
        Timeline restored = OriginalMap.restore(DOWNLOAD, LAGOON, Rules.FULL_PROTOCOL);
        Timeline original = Timeline.of(GAME.timeline().replay());
        assertEquals(original.turns(), Verifier.verify(restored).size());
        for (int turn = 0; turn < original.turns(); turn += 5) {
            assertArrayEquals(Blocks.round(original.observation(turn)), Blocks.round(restored.observation(turn)));
        }
    }

    @Test
    void aVariantOfTheMapIsNotBelieved() {
        assertVariantRefused(" 1 36\n", " 1 37\n", "spawns a pearl at");
        assertVariantRefused(" 1 -1\n", " 0 -1\n", "the kelp or portals differ");
        assertVariantRefused("SYMMETRY", "UNIT_LIMIT 9\nSYMMETRY", "the unit limits differ");
        assertVariantRefused("DRAGON 0 4", "DRAGON 0 3", "the starting dragons differ");
    }

    private static void assertVariantRefused(String text, String replacement, String cause) {
        GameMap variant = MapParser.parse(
                new String(LAGOON.text(), UTF_8).replace(text, replacement).getBytes(UTF_8));
        assertRefused(() -> OriginalMap.restore(DOWNLOAD, variant, Rules.FULL_PROTOCOL), cause);
    }

    private static void assertRefused(Executable check, String cause) {
        String message = assertThrows(InputException.class, check, cause).getMessage();
        assertTrue(message.contains(cause), cause + " is not in: " + message);
    }
}
