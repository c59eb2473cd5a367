package fathom.viewer.analysis.mind;

import fathom.engine.api.Direction;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import org.jspecify.annotations.Nullable;

/** What a belief is about and what it says, as numbers, so that two dragons' beliefs can be compared. */
final class Claims {
    /** From this probability up, a dragon is taken to believe that a pearl is there. */
    static final double LIKELY = 0.5;

    private Claims() {}

    /** Equal for beliefs about the same thing. An edge is the same from either side. */
    static long subject(Belief belief, Torus torus) {
        if (belief instanceof Belief.Edge edge) {
            return key(0, Terrain.slot(torus, edge.tile(), edge.side()));
        } else if (belief instanceof Belief.PortalPair pair) {
            return key(1, 4 * pair.tile() + pair.side().ordinal());
        } else if (belief instanceof Belief.Bed bed) {
            return key(2, bed.tile());
        } else if (belief instanceof Belief.Countdown countdown) {
            return key(3, countdown.tile());
        } else if (belief instanceof Belief.Pearl pearl) {
            return key(4, pearl.tile());
        }
        // That a dragon is dead contradicts any place for its head.
        return key(belief instanceof Belief.Length ? 5 : 6, dragon(belief));
    }

    /** Equal for beliefs of one round that say the same of one subject. */
    static int claim(Belief belief) {
        if (belief instanceof Belief.Edge edge) {
            return edge.edge();
        } else if (belief instanceof Belief.PortalPair pair) {
            return pair.landing();
        } else if (belief instanceof Belief.Bed bed) {
            return bed.isBed() ? 1 : 0;
        } else if (belief instanceof Belief.Countdown countdown) {
            return countdown.rounds();
        } else if (belief instanceof Belief.Pearl pearl) {
            return pearl.probability() >= LIKELY ? 1 : 0;
        } else if (belief instanceof Belief.Head head) {
            return head.tile();
        }
        return belief instanceof Belief.Length length ? length.length() : -1;
    }

    /** The tile that a belief names, or {@link Judged#NOWHERE} for a length or a death. */
    static int tile(Belief belief) {
        if (belief instanceof Belief.Edge edge) {
            return edge.tile();
        } else if (belief instanceof Belief.PortalPair pair) {
            return pair.tile();
        } else if (belief instanceof Belief.Bed bed) {
            return bed.tile();
        } else if (belief instanceof Belief.Countdown countdown) {
            return countdown.tile();
        } else if (belief instanceof Belief.Pearl pearl) {
            return pearl.tile();
        }
        return belief instanceof Belief.Head head ? head.tile() : Judged.NOWHERE;
    }

    static @Nullable Direction side(Belief belief) {
        if (belief instanceof Belief.Edge edge) {
            return edge.side();
        }
        return belief instanceof Belief.PortalPair pair ? pair.side() : null;
    }

    /** The dragon that a belief names, or {@link Board#NOBODY}. */
    static int dragon(Belief belief) {
        if (belief instanceof Belief.Head head) {
            return head.dragon();
        } else if (belief instanceof Belief.Length length) {
            return length.dragon();
        }
        return belief instanceof Belief.Dead dead ? dead.dragon() : Board.NOBODY;
    }

    /** Whether it is about what lies on a tile, as opposed to an edge or a dragon. */
    static boolean isAboutGround(Belief belief) {
        return belief instanceof Belief.Bed || belief instanceof Belief.Pearl || belief instanceof Belief.Countdown;
    }

    private static long key(int kind, int about) {
        return 8L * about + kind;
    }
}
