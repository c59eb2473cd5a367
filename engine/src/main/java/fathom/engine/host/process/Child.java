package fathom.engine.host.process;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A child process that is written to and answers. The caller's thread does both, so a turn costs two system calls. */
public final class Child {
    /** How often a {@link Watchdog} should look in on an exchange. */
    public static final long TICK_MILLIS = 5;

    /** How an exchange ended. */
    public enum End {
        ANSWERED,
        /** The process used up its input and is waiting for more. */
        BLOCKED,
        UNWRITABLE,
        EXITED,
        TIMED_OUT
    }

    /** Takes a child's output. */
    public interface Listener {
        /** Returns true once the answer is complete. */
        boolean feed(byte[] output, int length);
    }

    private static final int ERROR_BYTES = 10_240;
    private static final int SIGNALLED = 128;
    private static final int LAST_SIGNAL = 31;
    private static final long START_UP_NANOS = TimeUnit.SECONDS.toNanos(1);
    // As large as a pipe, so that one write is never seen in two parts.
    private static final ThreadLocal<byte[]> BUFFER = ThreadLocal.withInitial(() -> new byte[1 << 16]);

    private final Process process;
    private final Procfs procfs;
    private final long startedNanos = System.nanoTime();
    private byte[] errors = {};
    private volatile boolean listening;
    // Guarded by the watchdog of the exchange.
    private @Nullable End verdict;
    private int blockedTicks;

    public Child(Command command) throws IOException {
        process = Keeper.start(command);
        procfs = new Procfs(process);
        Keeper.release(process);
    }

    /** Drops what the program prints as it starts, first giving it a moment to do so. */
    public void skipGreeting() throws IOException {
        while (System.nanoTime() - startedNanos < START_UP_NANOS && procfs.isRunning()) {
            LockSupport.parkNanos(500_000);
        }
        takeAvailable(process.getInputStream());
    }

    /** @param blockingEnds whether waiting for more input ends the exchange, where the system can tell */
    public End exchange(byte[] input, Listener listener, Watchdog watchdog, boolean blockingEnds) {
        listening = false;
        verdict = null;
        blockedTicks = 0;
        watchdog.begin(overdue -> check(overdue, blockingEnds));
        End end;
        try {
            process.getOutputStream().write(input);
            process.getOutputStream().flush();
            listening = true;
            end = listen(listener, watchdog);
        } catch (IOException e) {
            end = listening ? End.EXITED : End.UNWRITABLE;
        } finally {
            watchdog.end();
        }
        return verdict == End.TIMED_OUT ? End.TIMED_OUT : end;
    }

    /** What it has written to stderr since the last call; only the end, if that was more than 10 KiB. */
    public synchronized byte[] takeErrors() {
        collectErrors();
        byte[] taken = errors;
        errors = new byte[0];
        return taken;
    }

    /** As much of the end of two runs of stderr as is kept. */
    public static byte[] lastErrors(byte[] earlier, byte[] later) {
        byte[] all = Arrays.copyOf(earlier, earlier.length + later.length);
        System.arraycopy(later, 0, all, earlier.length, later.length);
        return Arrays.copyOfRange(all, Math.max(0, all.length - ERROR_BYTES), all.length);
    }

    /** How it ended, in the toolkit's words, where a signal is a negative code. */
    public String exitWords() {
        try {
            Keeper.stayIfClosing();
            if (!process.waitFor(500, TimeUnit.MILLISECONDS)) {
                return "exited";
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        int code = process.exitValue();
        boolean signalled = !Scripts.WINDOWS && code > SIGNALLED && code <= SIGNALLED + LAST_SIGNAL;
        return "exited with code " + (signalled ? SIGNALLED - code : code);
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Kills it and all that it started, without waiting. Any thread may call this. */
    public void stop() {
        Keeper.end(process);
    }

    /** Waits a little for a stopped process to be gone. */
    public void awaitExit() {
        try {
            process.waitFor(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private End listen(Listener listener, Watchdog watchdog) throws IOException {
        byte[] buffer = BUFFER.get();
        while (true) {
            int length = process.getInputStream().read(buffer);
            synchronized (watchdog) {
                blockedTicks = 0;
                if (length < 0 || verdict == End.TIMED_OUT) {
                    return End.EXITED;
                }
                if (verdict == End.BLOCKED) {
                    // The nudge is the last byte, either of this read or of what the pipe still holds.
                    byte[] rest = takeAvailable(process.getInputStream());
                    if (!listener.feed(buffer, rest.length == 0 ? length - 1 : length) && rest.length > 0) {
                        listener.feed(rest, rest.length - 1);
                    }
                    return End.BLOCKED;
                }
                if (listener.feed(buffer, length)) {
                    watchdog.end();
                    return End.ANSWERED;
                }
            }
        }
    }

    private void check(boolean overdue, boolean blockingEnds) {
        collectErrors();
        if (verdict != null) {
            return;
        }
        if (overdue) {
            verdict = End.TIMED_OUT;
            stop();
            // In case something beyond our reach holds the pipe open. The pipe may be full, hence the thread.
            Threads.daemon("bot nudge", procfs::nudge).start();
        } else if (blockingEnds && listening) {
            blockedTicks = procfs.isReadingInput() ? blockedTicks + 1 : 0;
            if (blockedTicks > 1 && procfs.nudge()) {
                verdict = End.BLOCKED;
            }
        }
    }

    private synchronized void collectErrors() {
        byte[] more;
        try {
            more = takeAvailable(process.getErrorStream());
        } catch (IOException e) {
            // The stream closes with the process, and then has nothing more to say.
            return;
        }
        if (more.length > 0) {
            errors = lastErrors(errors, more);
        }
    }

    private static byte[] takeAvailable(InputStream in) throws IOException {
        return in.readNBytes(in.available());
    }
}
