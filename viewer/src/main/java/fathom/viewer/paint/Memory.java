package fathom.viewer.paint;

import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Source;
import fathom.viewer.analysis.mind.Judged;
import fathom.viewer.analysis.mind.WorldModel;
import org.jspecify.annotations.Nullable;

/** How a dragon knows each tile: by the best source among its beliefs about what lies on it. */
final class Memory {
    private final @Nullable Source[] sources;

    Memory(WorldModel world, int tiles) {
        sources = new Source[tiles];
        for (Judged judged : world.beliefs()) {
            Belief belief = judged.belief();
            boolean ofTile = belief instanceof Belief.Bed
                    || belief instanceof Belief.Pearl
                    || belief instanceof Belief.Countdown;
            if (ofTile && judged.tile() != Judged.NOWHERE && isBetter(belief.source(), sources[judged.tile()])) {
                sources[judged.tile()] = belief.source();
            }
        }
    }

    /** Null for a tile that it knows nothing of. */
    @Nullable
    Source of(int tile) {
        return sources[tile];
    }

    private static boolean isBetter(Source source, @Nullable Source other) {
        if (other == null) {
            return true;
        }
        return source.way() == other.way()
                ? source.round() > other.round()
                : source.way().compareTo(other.way()) < 0;
    }
}
