package fathom.viewer.analysis.postmortem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.mind.Explainer;
import org.junit.jupiter.api.Test;

class AwarenessTest {
    @Test
    void aThreatInViewWasAccepted() {
        assertEquals(
                Awareness.Kind.ACCEPTED,
                read("a A . . B b b", "MOVE E", "MOVE WW").kind());
    }

    @Test
    void oneThatWasNeverInViewWasUnseen() {
        Awareness read = read("a A . . . . B b b b b", "MOVE E", "MOVE WWWW");
        assertEquals(Awareness.Kind.UNSEEN, read.kind());
        assertEquals(1, read.threat());
    }

    @Test
    void oneThatMovedOutOfViewWasMisremembered() {
        Awareness read = read("""
                a A . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . B . . . .
                . . . . b . . . .
                . . . . b b b b b
                """, "MOVE N", "MOVE E", "MOVE E", "MOVE E", "MOVE E", "MOVE NNNNWWW");
        assertEquals(Awareness.Kind.MISREMEMBERED, read.kind(), read.sentence());
        assertTrue(read.sentence().contains("(4,3)"), read.sentence());
    }

    @Test
    void aDragonIsNoThreatToItselfThroughAChildYetToBeBorn() {
        Timeline game = Games.scripted(Boards.parse("""
                        a a a a a a a a A .
                        . . . . . . . . . .
                        . . . . . . . . . .
                        b B . . . . . . . .
                        . . . . . . . . . .
                        """).map(), "SPLIT 4", "MOVE E", "MOVE WW");
        Cause cause = Cause.of(game, 0);
        assertEquals(Cause.Kind.RAMMED, cause.kind());
        try (Explainer explainer = Explainer.open(Team.A, "builtin:fast")) {
            assertTrue(Awareness.of(game, cause, explainer).isEmpty());
        }
    }

    private static Awareness read(String drawing, String... replies) {
        Timeline game = Games.scripted(Boards.parse(drawing).size(30, 30).map(), replies);
        try (Explainer explainer = Explainer.open(Team.A, "builtin:fast")) {
            return Awareness.of(game, Cause.of(game, 0), explainer).orElseThrow();
        }
    }
}
