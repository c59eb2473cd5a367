package fathom.viewer.analysis.mind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Source;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.timeline.Timeline;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class JudgeTest {
    // Both swim east. The bed spawns a pearl in round 1, which A eats in round 2. B dies on the kelp in round 2.
    private static final Boards DRAWING = Boards.parse("""
            a A . . 2 . .
            . . . . . . .
            b B . .|. . .
            . .7. . .7. .
            """);
    private static final Timeline GAME = Played.play(
                    DRAWING.map(), 1, DebugSwitches.ALL, game -> "MOVE E\n".getBytes(StandardCharsets.UTF_8))
            .timeline();
    private static final int BED = DRAWING.tile(4, 0);
    private static final Source NOW = Source.seen(2);

    @Test
    void terrainIsRightOrWrong() {
        int tile = DRAWING.tile(3, 2);
        expect(new Belief.Edge(tile, Direction.E, Edge.KELP, NOW), Verdict.RIGHT);
        assertEquals(
                "side E of (3,2) is open, mirrored from a sighting last round: wrong, it is kelp",
                words(new Belief.Edge(tile, Direction.E, Edge.OPEN, Source.mirrored(1))));
        int door = DRAWING.tile(1, 3);
        expect(new Belief.PortalPair(door, Direction.E, DRAWING.tile(5, 3), NOW), Verdict.RIGHT);
        expect(new Belief.PortalPair(door, Direction.E, DRAWING.tile(2, 3), NOW), Verdict.WRONG);
        expect(new Belief.PortalPair(door, Direction.N, DRAWING.tile(1, 2), NOW), Verdict.WRONG);
        expect(new Belief.Bed(BED, true, NOW), Verdict.RIGHT);
        expect(new Belief.Bed(tile, true, NOW), Verdict.WRONG);
    }

    @Test
    void whatWasTrueInTheRoundObservedIsStale() {
        expect(new Belief.Pearl(BED, 0.1, NOW), Verdict.RIGHT);
        expect(new Belief.Pearl(BED, 0.9, Source.seen(1)), Verdict.STALE);
        expect(new Belief.Pearl(BED, 0.9, Source.seen(0)), Verdict.WRONG);
        expect(new Belief.Countdown(BED, 1, NOW), Verdict.RIGHT);
        expect(new Belief.Countdown(BED, 2, Source.seen(1)), Verdict.STALE);
        expect(new Belief.Countdown(BED, 2, NOW), Verdict.WRONG);
        expect(new Belief.Length(0, 3, false, NOW), Verdict.RIGHT);
        expect(new Belief.Length(0, 2, true, Source.seen(0)), Verdict.RIGHT);
        expect(new Belief.Length(0, 2, false, Source.seen(0)), Verdict.STALE);
        expect(new Belief.Length(0, 4, true, Source.seen(0)), Verdict.WRONG);
    }

    @Test
    void aHeadWasWhereItStoodBeforeOrAfterItsMove() {
        expect(new Belief.Head(0, Team.A, BED, NOW), Verdict.RIGHT);
        expect(new Belief.Head(0, Team.B, BED, NOW), Verdict.WRONG);
        expect(new Belief.Head(0, Team.A, DRAWING.tile(1, 0), Source.seen(0)), Verdict.STALE);
        expect(new Belief.Head(0, Team.A, DRAWING.tile(2, 0), Source.seen(0)), Verdict.STALE);
        expect(new Belief.Head(0, Team.A, DRAWING.tile(3, 0), Source.seen(0)), Verdict.WRONG);
        assertEquals(
                "the head of dragon 1 is at (2,2), seen 2 rounds ago: stale, it is dead",
                words(new Belief.Head(1, Team.B, DRAWING.tile(2, 2), Source.seen(0))));
        expect(new Belief.Dead(0, NOW), Verdict.WRONG);
        assertEquals(
                new Judged(new Belief.Dead(1, NOW), Verdict.RIGHT, DRAWING.tile(3, 2), null),
                model(new Belief.Dead(1, NOW)).beliefs().get(0));
    }

    @Test
    void nonsenseIsWrongAndBreaksNothing() {
        for (Belief belief : List.of(
                new Belief.Pearl(-7, 1, NOW),
                new Belief.Edge(9999, Direction.S, Edge.KELP, NOW),
                new Belief.Head(99, Team.B, 0, NOW),
                new Belief.Length(-1, 2, false, NOW),
                new Belief.Dead(99, NOW),
                new Belief.Pearl(BED, 1, Source.seen(400)),
                new Belief.Pearl(BED, 1, Source.seen(-3)))) {
            assertTrue(words(belief).contains(": wrong, "), words(belief));
        }
    }

    private static void expect(Belief belief, Verdict verdict) {
        assertEquals(verdict, model(belief).beliefs().get(0).verdict(), words(belief));
    }

    private static String words(Belief belief) {
        WorldModel model = model(belief);
        return model.describe(model.beliefs().get(0));
    }

    private static WorldModel model(Belief belief) {
        Board board = GAME.at(GAME.end()).board();
        return new WorldModel(new Judge(GAME, new Chronicle(), board, GAME.end()).judge(List.of(belief)), board, 0);
    }
}
