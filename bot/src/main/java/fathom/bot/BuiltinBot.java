package fathom.bot;

import fathom.bot.prior.Prior;
import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;
import org.jspecify.annotations.Nullable;

/** One dragon of the built-in bot. Its {@link Mind} is made on the first turn, when the board's size is told. */
public final class BuiltinBot implements Bot {
    private final Settings settings;
    private final Prior prior;
    private @Nullable Mind mind;

    public BuiltinBot(Settings settings, Prior prior) {
        this.settings = settings;
        this.prior = prior;
    }

    @Override
    public void observe(Observation view, Trace trace) {
        if (mind == null) {
            mind = new Mind(view, settings, prior);
        }
        mind.observe(view, trace);
    }

    @Override
    public Reply decide(Trace trace) {
        return mind().decide(trace);
    }

    @Override
    public void commit(Reply played) {
        mind().commit(played);
    }

    private Mind mind() {
        if (mind == null) {
            throw new IllegalStateException("a turn begins with observe");
        }
        return mind;
    }
}
