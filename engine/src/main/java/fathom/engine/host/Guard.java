package fathom.engine.host;

import fathom.engine.host.process.Watchdog;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls a Java bot on the caller's thread, one call at a time, and breaks that thread out of it if it hangs. */
final class Guard implements AutoCloseable {
    private static final long TICK_MILLIS = 100;

    private final Watchdog watchdog;
    private final Watchdog.Turn turn = this::check;
    private @Nullable Thread caller;
    // These two are set by the watchdog, and read after its end().
    private @Nullable String hungAt;
    private boolean stopping;

    Guard(Duration turnLimit) {
        watchdog = new Watchdog(turnLimit, TICK_MILLIS);
    }

    /** Makes one call, or says through {@code failed} how the bot threw or hung. */
    <T> T run(Supplier<T> call, Function<Answer, T> failed) {
        caller = Thread.currentThread();
        hungAt = null;
        stopping = false;
        T answer;
        try {
            try {
                watchdog.begin(turn);
                answer = call.get();
            } finally {
                watchdog.end();
                if (stopping) {
                    // If the bot returned just in time, the stop lands here and not in the game.
                    Thread.sleep(TICK_MILLIS);
                }
            }
        } catch (Throwable thrown) {
            watchdog.end();
            answer = failed.apply(JavaMind.failure(thrown));
        }
        if (hungAt == null) {
            return answer;
        }
        Thread.interrupted();
        return failed.apply(Answer.failed(Problem.OUT_OF_TIME, hungAt, Answer.NOTHING));
    }

    @Override
    public void close() {
        watchdog.close();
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
