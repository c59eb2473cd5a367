package fathom.engine.io;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Turns an interrupt into a {@link CancellationException}, and leaves the thread interrupted. */
public final class Cancel {
    private Cancel() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    public static void lock(ReentrantLock lock) {
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Does work under a lock that is waited for only until an interrupt. */
    public static <T> T holding(ReentrantLock lock, Supplier<T> work) {
        lock(lock);
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
