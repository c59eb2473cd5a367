package fathom.bot.hunter;

import fathom.engine.api.Action;
import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Trace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The three calls of a bot. The size of the board, which a {@link Mind} needs, comes only with the first. */
final class Hunter implements Bot {
    private final Knob.Values knobs;
    private @Nullable Mind mind;

    Hunter(Knob.Values knobs) {
        this.knobs = knobs;
    }

    @Override
    public void observe(Observation view, Trace trace) {
        if (mind == null) {
            mind = new Mind(view, knobs);
        }
        mind.observe(view);
    }

    @Override
    public Reply decide(Trace trace) {
        return Objects.requireNonNull(mind).decide(trace);
    }

    @Override
    public void commit(Reply played) {
        if (mind != null && played.action() instanceof Action.Move move) {
            mind.moved(move);
        }
    }
}
