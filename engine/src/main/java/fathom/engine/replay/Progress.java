package fathom.engine.replay;

import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/** One stage's share of a read. Each report is also the point at which an interrupt cancels it. */
record Progress(DoubleConsumer listener, double from, double to) {
    void report(long done, long total) {
        checkCancelled();
        listener.accept(from + (to - from) * done / Math.max(1, total));
    }

    static void checkCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("reading was cancelled");
        }
    }
}
