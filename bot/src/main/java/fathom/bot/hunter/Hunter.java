package fathom.bot.hunter;

import fathom.engine.api.Action;
import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Trace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The three calls of a bot. The size of the board, which {@link Priorities} needs, comes only with the first. */
final class Hunter implements Bot {
    private final Knob.Values knobs;
    private @Nullable Priorities priorities;

    Hunter(Knob.Values knobs) {
        this.knobs = knobs;
    }

    @Override
    public void observe(Observation view, Trace trace) {
        if (priorities == null) {
            priorities = new Priorities(view, knobs);
        }
        priorities.observe(view);
    }

    @Override
    public Reply decide(Trace trace) {
        return Objects.requireNonNull(priorities).decide(trace);
    }

    @Override
    public void commit(Reply played) {
        if (priorities != null && played.action() instanceof Action.Move move) {
            priorities.moved(move);
        }
    }
}
