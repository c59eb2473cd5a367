package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.trace.Kind;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Re-runs a Java bot in this JVM, on the caller's thread. */
final class LocalRerunner implements Rerunner {
    private final Supplier<Bot> bots;
    private final Duration turnLimit;
    private final Queue<Guard> idle = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    LocalRerunner(Supplier<Bot> bots, Duration turnLimit) {
        this.bots = bots;
        this.turnLimit = turnLimit;
    }

    @Override
    public Rerun newRerun() {
        Rerun rerun = new JavaRerun(bots);
        return new Rerun() {
            @Override
            public Thought absorb(Observation view, Reply played) {
                return guarded(() -> rerun.absorb(view, played));
            }

            @Override
            public Thought decide(Observation view, Reply played, Set<Kind> kinds) {
                return guarded(() -> rerun.decide(view, played, kinds));
            }
        };
    }

    @Override
    public void close() {
        closed = true;
        for (Guard guard = idle.poll(); guard != null; guard = idle.poll()) {
            guard.close();
        }
    }

    private Thought guarded(Supplier<Thought> call) {
        if (closed) {
            throw new CancellationException();
        }
        Guard guard = Objects.requireNonNullElseGet(idle.poll(), () -> new Guard(turnLimit));
        Thought thought = guard.run(call, Thought::lost);
        idle.add(guard);
        if (closed) {
            close();
        }
        return thought;
    }
}
