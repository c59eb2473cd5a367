package fathom.viewer.analysis.mind;

import fathom.engine.api.Direction;
import fathom.engine.api.trace.Belief;
import org.jspecify.annotations.Nullable;

/**
 * A belief, its verdict, and where to draw it.
 *
 * @param tile for a length or a death, where that dragon is believed to be, or else where it is or died; {@link
 *     #NOWHERE} if there is no such place
 * @param side the side of the tile, for an edge or a portal pair
 */
public record Judged(
        Belief belief, Verdict verdict, int tile, @Nullable Direction side) {
    public static final int NOWHERE = -1;

    public boolean isUntrue() {
        return verdict == Verdict.STALE || verdict == Verdict.WRONG;
    }
}
