package fathom.viewer.analysis.mind;

import fathom.engine.api.Reply;
import fathom.engine.api.trace.Kind;
import fathom.engine.host.Problem;
import fathom.engine.host.Rerun;
import fathom.engine.host.Thought;
import fathom.engine.io.Cancel;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A bot part of the way through a dragon's life. It is only ever cancelled between turns, so it can carry on. */
final class Cursor implements AutoCloseable {
    private final Rerun rerun;
    private int age;
    private @Nullable Thought loss;

    Cursor(Rerun rerun) {
        this.rerun = rerun;
    }

    /** The age of its next turn. */
    int age() {
        return age;
    }

    /** Whether the bot hung or exited, after which every turn is answered with that failure. */
    boolean isLost() {
        return loss != null;
    }

    Thought absorb(PastTurn past, int level) {
        return take(past, () -> rerun.absorb(past.sight().at(level), past.played()));
    }

    Thought decide(PastTurn past, int level, Set<Kind> kinds) {
        return take(past, () -> rerun.decide(past.sight().at(level), past.played(), kinds));
    }

    @Override
    public void close() {
        rerun.close();
    }

    private Thought take(PastTurn past, Supplier<Thought> call) {
        Cancel.check();
        Thought thought = loss == null ? call.get() : loss;
        Problem failure = thought.failure();
        if (loss == null && failure != null && thought.lost()) {
            String words = failure.words() + " in round " + past.sight().round();
            loss = new Thought(new Reply(), List.of(), new Problem(failure.kind(), words, failure.detail()), true);
        }
        age++;
        return thought;
    }
}
