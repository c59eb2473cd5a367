package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.host.process.Child;
import fathom.engine.host.process.Command;
import fathom.engine.host.process.Spares;
import fathom.engine.host.process.Watchdog;
import fathom.engine.protocol.Blocks;
import fathom.engine.protocol.ReplyCollector;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** An executable or a script, with one process for each dragon, run as the official toolkit runs it. */
final class ProcessPlayer implements Player {
    private final String name;
    private final Command command;
    private final boolean tracing;
    private final Spares spares;
    private final Watchdog watchdog;
    private final ReplyCollector collector = new ReplyCollector();

    ProcessPlayer(String name, Command command, Duration turnLimit, boolean tracing) {
        this.name = name;
        this.command = command;
        this.tracing = tracing;
        spares = new Spares(command, !tracing);
        watchdog = new Watchdog(turnLimit, Child.TICK_MILLIS);
    }

    @Override
    public String name() {
        return name;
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
        private @Nullable TraceFile trace;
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
            return second.hasFailed() ? second : second.after(Problem.retried(silence.words(), silence.detail()));
        }

        @Override
        public void stop() {
            if (child != null) {
                child.stop();
                child = null;
            }
            if (trace != null) {
                trace.remove();
                trace = null;
            }
        }

        private Answer attempt(Observation view) {
            deservesRetry = false;
            byte[] input = Blocks.officialInput(view, child == null);
            if (child == null) {
                try {
                    trace = tracing ? new TraceFile() : null;
                    child = trace == null ? spares.take() : spares.start(trace.offerTo(command));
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
                return traced(Answer.of(collector, child.takeErrors()));
            }
            deservesRetry = end != Child.End.TIMED_OUT && collector.isSilent();
            Answer failure = traced(Answer.lost(child, end));
            stop();
            return failure;
        }

        private Answer traced(Answer answer) {
            return trace == null ? answer : answer.traced(trace.take());
        }
    }
}
