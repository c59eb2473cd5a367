package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.host.process.Watchdog;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Java bot in this JVM. It runs on the caller's thread, which is broken out of it if it hangs. */
final class LocalPlayer implements Player {
    private static final long TICK_MILLIS = 100;

    private final String name;
    private final Supplier<Bot> bots;
    private final Watchdog watchdog;
    private final Watchdog.Turn turn = this::check;
    private @Nullable Thread caller;
    // These two are set by the watchdog, and read after its end().
    private @Nullable String hungAt;
    private boolean stopping;

    LocalPlayer(String name, Supplier<Bot> bots, Duration turnLimit) {
        this.name = name;
        this.bots = bots;
        watchdog = new Watchdog(turnLimit, TICK_MILLIS);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pilot newPilot() {
        JavaMind mind = new JavaMind(bots);
        return view -> ask(mind, view);
    }

    @Override
    public void close() {
        watchdog.close();
    }

    private Answer ask(JavaMind mind, Observation view) {
        caller = Thread.currentThread();
        hungAt = null;
        stopping = false;
        Answer answer;
        try {
            Reply reply;
            try {
                watchdog.begin(turn);
                reply = mind.play(view);
            } finally {
                watchdog.end();
                if (stopping) {
                    // If the bot returned just in time, the stop lands here and not in the game.
                    Thread.sleep(TICK_MILLIS);
                }
            }
            answer = Answer.of(reply);
        } catch (Throwable thrown) {
            watchdog.end();
            answer = JavaMind.failure(thrown);
        }
        if (hungAt == null) {
            return answer;
        }
        Thread.interrupted();
        return Answer.failed(Problem.OUT_OF_TIME, hungAt, Answer.NOTHING);
    }

    private void check(boolean overdue) {
        if (!overdue || caller == null) {
            return;
        }
        if (hungAt == null) {
            hungAt = JavaMind.place(caller.getStackTrace());
            caller.interrupt();
        } else if (!stopping) {
            stopping = stop(caller);
        }
    }

    // Safe here, as a bot shares no state and is dropped afterwards. From Java 20 on, only the interrupt is possible.
    @SuppressWarnings({"deprecation", "removal"})
    private static boolean stop(Thread thread) {
        try {
            thread.stop();
            return true;
        } catch (UnsupportedOperationException | NoSuchMethodError e) {
            return false;
        }
    }
}
