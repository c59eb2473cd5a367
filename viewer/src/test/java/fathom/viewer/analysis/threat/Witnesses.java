package fathom.viewer.analysis.threat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import fathom.engine.api.Action;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;

/** Plays strikes on the engine. */
final class Witnesses {
    private Witnesses() {}

    static void assertKills(Board before, Strike strike, String where) {
        String message = where + ": " + strike;
        Board board = before;
        int mover = strike.attacker();
        for (Action split : strike.actions().subList(0, strike.splits())) {
            int child = board.nextId();
            board = Landing.boardAfter(board, mover, split);
            mover = child;
        }
        Landing landing = Landing.of(board, mover, strike.move());
        assertNotNull(landing.death(), message);
        assertEquals(DeathReason.HIT_HEAD_TO_HEAD, landing.death().reason(), message);
        assertEquals(strike.victim(), landing.death().other(), message);
        int last = strike.move().steps();
        assertEquals(landing.path(), strike.path().subList(0, last), message);
        assertEquals(before.dragon(strike.victim()).head(), strike.path().get(last), message);
    }
}
