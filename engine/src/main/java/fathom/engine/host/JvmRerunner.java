package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.trace.Kind;
import fathom.engine.host.process.Child;
import fathom.engine.protocol.Blocks;
import fathom.engine.protocol.ReplyWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Re-runs a user's Java bot in one child JVM. When one dragon takes it down, the others catch up in a new one. */
final class JvmRerunner implements Rerunner {
    private record Request(Observation view, Reply played, String kinds) {}

    private final Jvm jvm;
    // Fair, so that a long scan does not keep the turn on screen waiting.
    private final ReentrantLock lock = new ReentrantLock(true);
    private final Queue<Long> dropped = new ConcurrentLinkedQueue<>();
    private long minds;

    JvmRerunner(Jvm jvm) {
        this.jvm = jvm;
    }

    @Override
    public Rerun newRerun() {
        return new JvmRerun();
    }

    @Override
    public void close() {
        jvm.close();
    }

    private void checkWanted() {
        if (jvm.isClosed() || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private final class JvmRerun implements Rerun {
        private final List<Request> past = new ArrayList<>();
        private @Nullable Child home;
        private long number;
        private int taken;

        @Override
        public Thought absorb(Observation view, Reply played) {
            return ask(new Request(view, played, RerunFrames.ABSORB));
        }

        @Override
        public Thought decide(Observation view, Reply played, Set<Kind> kinds) {
            return ask(new Request(view, played, RerunFrames.kinds(kinds)));
        }

        @Override
        public void close() {
            if (home != null) {
                dropped.add(number);
            }
        }

        private Thought ask(Request request) {
            byte[] answer;
            try {
                lock.lockInterruptibly();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            }
            try {
                answer = send(caughtUp(), request);
            } catch (Jvm.Failure e) {
                checkWanted();
                return Thought.lost(e.answer);
            } finally {
                lock.unlock();
            }
            boolean absorbed = request.kinds().equals(RerunFrames.ABSORB);
            past.add(absorbed ? request : new Request(request.view(), request.played(), ""));
            return RerunFrames.read(answer, request.view().torus());
        }

        private Child caughtUp() throws Jvm.Failure {
            checkWanted();
            Child child = jvm.running();
            for (Long mind = dropped.poll(); mind != null; mind = dropped.poll()) {
                jvm.request(child, Frames.DROP, mind);
            }
            if (child != home || taken > past.size()) {
                close();
                home = child;
                number = minds++;
                taken = 0;
            }
            while (taken < past.size()) {
                checkWanted();
                send(child, past.get(taken));
            }
            return child;
        }

        private byte[] send(Child child, Request request) throws Jvm.Failure {
            byte[] blocks = Blocks.input(request.view(), true);
            taken++;
            byte[] answer = jvm.request(
                    child, Frames.RERUN, number, blocks, ReplyWriter.write(request.played()), request.kinds());
            // What it printed on this turn must not be shown as the cause of a later failure.
            child.takeErrors();
            return answer;
        }
    }
}
