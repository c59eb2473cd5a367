package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Recording;
import fathom.engine.api.trace.Stage;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes over one dragon's turns with a {@link Bot}, wherever that runs. After a throw, the same bot carries on. */
final class JavaRerun implements Rerun {
    private final Supplier<Bot> bots;
    private @Nullable Bot bot;

    JavaRerun(Supplier<Bot> bots) {
        this.bots = bots;
    }

    @Override
    public Thought absorb(Observation view, Reply played) {
        try {
            Bot awake = observe(view, Trace.OFF);
            if (awake.keepsStateInDecide()) {
                awake.decide(Trace.OFF);
            }
            awake.commit(played);
            return Thought.ABSORBED;
        } catch (Throwable thrown) {
            return failed(thrown, List.of());
        }
    }

    @Override
    public Thought decide(Observation view, Reply played, Set<Kind> kinds) {
        Recording recording = new Recording(kinds);
        try {
            Bot awake = observe(view, recording);
            Reply reply;
            try {
                reply = Objects.requireNonNull(awake.decide(recording), "decide returned null");
            } finally {
                awake.commit(played);
            }
            return new Thought(reply, recording.stages(), null, false);
        } catch (Throwable thrown) {
            return failed(thrown, recording.stages());
        }
    }

    private Bot observe(Observation view, Trace trace) {
        if (bot == null) {
            bot = bots.get();
        }
        bot.observe(view, trace);
        return bot;
    }

    private static Thought failed(Throwable thrown, List<Stage> stages) {
        Problem problem = JavaMind.failure(thrown).problems().get(0);
        return new Thought(
                new Reply(),
                stages,
                new Problem(problem.kind(), problem.words(), problem.detail(), JavaMind.stack(thrown)),
                false);
    }
}
