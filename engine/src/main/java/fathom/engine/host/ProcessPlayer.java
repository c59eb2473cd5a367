package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.host.process.Child;
import fathom.engine.host.process.Command;
import fathom.engine.host.process.Spares;
import fathom.engine.host.process.Watchdog;
import fathom.engine.protocol.Blocks;
import fathom.engine.protocol.ReplyCollector;
import fathom.engine.timeline.Notice;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** An executable or a script, with one process for each dragon, run as the official toolkit runs it. */
final class ProcessPlayer implements Player {
    private final Program program;
    private final Spares spares;
    private final Watchdog watchdog;
    private final ReplyCollector collector = new ReplyCollector();

    ProcessPlayer(Program program, Command command, Duration turnLimit) {
        this.program = program;
        spares = new Spares(command);
        watchdog = new Watchdog(turnLimit, Child.TICK_MILLIS);
    }

    @Override
    public String name() {
        return program.name();
    }

    @Override
    public Pilot newPilot() {
        return new ProcessPilot();
    }

    @Override
    public void close() {
        watchdog.close();
        spares.close();
    }

    private final class ProcessPilot implements Pilot {
        private @Nullable Child child;
        private long sent;
        private boolean deservesRetry;

        @Override
        public Answer ask(Observation view) {
            Answer first = attempt(view);
            if (!deservesRetry) {
                return first;
            }
            Problem silence = first.problems().get(0);
            Answer second = attempt(view);
            String words = silence.words() + " before replying, and was restarted with no memory";
            return second.hasFailed()
                    ? second
                    : second.after(new Problem(Notice.Kind.RETRIED, words, silence.detail()));
        }

        @Override
        public void stop() {
            if (child != null) {
                child.stop();
                child = null;
            }
        }

        private Answer attempt(Observation view) {
            deservesRetry = false;
            byte[] input = Blocks.input(view, child == null);
            if (child == null) {
                try {
                    child = spares.take();
                    child.skipGreeting();
                    sent = 0;
                } catch (IOException e) {
                    stop();
                    return Answer.notStarted(e);
                }
            }
            sent += input.length;
            collector.startTurn(sent);
            Child.End end = child.exchange(input, collector::feed, watchdog, true);
            if (end == Child.End.ANSWERED || end == Child.End.BLOCKED) {
                return Answer.of(collector, child.takeErrors());
            }
            deservesRetry = end != Child.End.TIMED_OUT && collector.isSilent();
            Answer failure = Answer.lost(child, end);
            stop();
            return failure;
        }
    }
}
