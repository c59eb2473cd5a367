package fathom.engine.host.process;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Looks in on the turn under way from another thread, so that a turn itself needs no hand-over and no clock. It sleeps
 * while there is none.
 */
public final class Watchdog implements AutoCloseable {
    /** A turn under way. It is called with the watchdog's lock held, and never after {@link #end}. */
    public interface Turn {
        /** @param overdue the time is up, which is sooner once the watchdog has been closed */
        void check(boolean overdue);
    }

    // A longer gap means that Fathom itself was suspended, which is not the bot's fault.
    private static final long LONGEST_TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    // Long enough for any sound turn, so that closing never breaks into a bot that is only slow to load.
    private static final long CLOSING_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final long limitNanos;
    private final long tickMillis;
    private @Nullable Thread thread;
    private @Nullable Turn turn;
    private long begun;
    private boolean asleep;
    private boolean closed;

    public Watchdog(Duration limit, long tickMillis) {
        limitNanos = limit.toNanos();
        this.tickMillis = tickMillis;
    }

    public synchronized void begin(Turn next) {
        turn = next;
        begun++;
        if (thread == null) {
            thread = Threads.daemon("bot watchdog", this::watch);
            thread.start();
        } else if (asleep) {
            notifyAll();
        }
    }

    public synchronized void end() {
        turn = null;
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (asleep) {
            notifyAll();
        }
    }

    private synchronized void watch() {
        try {
            long spent = 0;
            while (turn != null || !closed) {
                long seen = begun;
                long before = System.nanoTime();
                wait(tickMillis);
                if (begun != seen) {
                    spent = 0;
                } else if (turn != null) {
                    spent += Math.min(System.nanoTime() - before, LONGEST_TICK_NANOS);
                    turn.check(spent >= (closed ? Math.min(limitNanos, CLOSING_NANOS) : limitNanos));
                } else {
                    sleepUntilNeeded();
                    spent = 0;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            thread = null;
        }
    }

    private void sleepUntilNeeded() throws InterruptedException {
        asleep = true;
        long seen = begun;
        while (begun == seen && !closed) {
            wait();
        }
        asleep = false;
    }
}
