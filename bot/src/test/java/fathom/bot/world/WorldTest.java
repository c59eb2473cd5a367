package fathom.bot.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.sonar.Fact;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldTest {
    private static final String FAR_AWAY = ". . . . . . . . . . . . . . . c C";

    @Test
    void remembersEdgesAndPairsPortals() {
        Scene scene = Scene.of('C');
        scene.see("""
                . c C|.7. .
                . . . . . .7.
                """);
        Scene.Turn later = scene.see(FAR_AWAY);
        assertTrue(later.believes(new Belief.Edge(3, Direction.W, Edge.KELP, Source.seen(130))));
        assertTrue(later.believes(new Belief.PortalPair(3, Direction.E, scene.tile(6, 1), Source.seen(130))));
    }

    @Test
    void peelsALaneUpToItsMouth() {
        Scene.Turn turn = Scene.of('C').see("""
                . . . . . .
                      - -
                . c C . .|.
                      - -
                . . . . . .
                """);
        assertEquals(1, turn.layer("dead ends", 4, 1));
        assertEquals(1, turn.layer("dead ends", 3, 1));
        assertEquals(Float.NaN, turn.layer("dead ends", 2, 1));
    }

    @Test
    void pearlsFadeAndBedsFireOutOfView() {
        Scene scene = Scene.of('C');
        scene.see("c C o . 5");
        Scene.Turn soon = scene.see(FAR_AWAY);
        assertEquals(0.943, soon.pearl(2, 0), 1e-9);
        assertEquals(0, soon.pearl(4, 0));
        assertTrue(soon.believes(new Belief.Countdown(4, 4, Source.seen(130))));
        assertEquals(1, scene.round(135).see(FAR_AWAY).pearl(4, 0));
    }

    @Test
    void aFountainTakesTwoDrawsToTell() {
        Scene scene = Scene.of('C');
        assertEquals(List.of(), scene.see("c C . 2").marks("fountain"));
        assertEquals(List.of(), scene.see("c C . 1").marks("fountain"));
        Scene.Turn turn = scene.see("c C . 3");
        assertEquals(List.of("fountain (3,0)"), turn.marks("fountain"));
        assertEquals(3, turn.layer("gap", 3, 0));
    }

    @Test
    void eliminatesSymmetriesAndFillsInTheImage() {
        Scene scene = Scene.of('C');
        // The view reaches round the corner, so it holds all three images of the bed at (0,0).
        Scene.Turn turn = scene.see("""
                5 c C . . 4 . . . . . . . . . . . . . . . . . . . . . . . 5
                """);
        assertEquals("Y", turn.word("symmetry"));
        assertTrue(turn.believes(new Belief.Bed(24, true, Source.mirrored(130))));
        assertTrue(turn.believes(new Belief.Countdown(24, 4, Source.mirrored(130))));
    }

    @Test
    void aBodyThatLeavesTheViewHasOnlyALowerBound() {
        Scene.Turn turn = Scene.of('C').see("""
                c C . D d d d
                . . . . . . .
                . F f . . . .
                """);
        assertTrue(turn.believes(new Belief.Head(3, Team.B, 3, Source.seen(130))));
        assertTrue(turn.believes(new Belief.Length(3, 2, true, Source.seen(130))));
        assertTrue(turn.believes(new Belief.Length(5, 2, false, Source.seen(130))));
    }

    @Test
    void aTombNeedsDropsAsProof() {
        Belief dead = new Belief.Dead(1, Source.seen(131));
        Scene proved = Scene.of('C');
        proved.see("c C . B b");
        Scene.Turn turn = proved.see("c C . o .");
        assertTrue(turn.believes(dead));
        assertEquals(1, turn.layer("danger", 3, 0));
        assertTrue(turn.says("ENEMY tomb of dragon 1"));

        Scene vanished = Scene.of('C');
        vanished.see("c C . B b");
        assertFalse(vanished.see("c C . . .").believes(dead));
    }

    @Test
    void newerNewsOverrulesATomb() {
        Scene scene = Scene.of('C');
        assertEquals(
                1,
                scene.hear(Fact.ENEMY, 1, 9, 9, 0)
                        .see("c C")
                        .trace()
                        .all(Belief.Dead.class)
                        .size());
        assertEquals(List.of(), scene.see("c C . B b").trace().all(Belief.Dead.class));
    }

    @Test
    void heatCools() {
        Scene scene = Scene.of('C');
        assertEquals(1, scene.see("c C . D d").layer("their heat", 3, 0));
        assertEquals(0.85f, scene.see(FAR_AWAY).layer("their heat", 3, 0));
    }

    @Test
    void atTheStartAnImageWithNoEnemyOnItRefutesASymmetry() {
        String position = ". . . c c C";
        assertEquals("Y or XY", Scene.of('C').round(0).see(position).word("symmetry"));
        assertEquals("X or Y or XY", Scene.of('C').round(1).see(position).word("symmetry"));
    }
}
