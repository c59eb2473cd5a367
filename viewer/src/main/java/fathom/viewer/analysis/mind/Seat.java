package fathom.viewer.analysis.mind;

import fathom.engine.io.Cancel;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds something that one thread at a time may use, and that is closed without waiting for that thread. */
final class Seat<T> {
    // Fair, so that a pass that takes the seat for each turn lets others in between.
    private final ReentrantLock lock = new ReentrantLock(true);
    private final Consumer<T> closer;
    private @Nullable T held;
    private volatile boolean closed;

    Seat(Consumer<T> closer) {
        this.closer = closer;
    }

    /** Waits for the seat, until interrupted. */
    <R> R use(Supplier<R> work) {
        Cancel.lock(lock);
        try {
            return work.get();
        } finally {
            leave();
        }
    }

    /** Does nothing if the seat is taken. */
    void useIfFree(Runnable work) {
        if (lock.tryLock()) {
            try {
                work.run();
            } finally {
                leave();
            }
        }
    }

    /** For the seat's user: what it holds if that will do, and otherwise a new one. */
    T get(Predicate<T> willDo, Supplier<T> fresh) {
        if (held == null || !willDo.test(held)) {
            empty();
            held = fresh.get();
        }
        return held;
    }

    /** For the seat's user. */
    void empty() {
        T old = held;
        held = null;
        if (old != null) {
            closer.accept(old);
        }
    }

    void close() {
        closed = true;
        useIfFree(() -> {});
    }

    private void leave() {
        lock.unlock();
        if (closed && lock.tryLock()) {
            try {
                empty();
            } finally {
                lock.unlock();
            }
        }
    }
}
