package fathom.engine.replay;

import fathom.engine.io.Cancel;
import java.util.function.DoubleConsumer;

/** One stage's share of a read. Each report is also the point at which an interrupt cancels it. */
record Progress(DoubleConsumer listener, double from, double to) {
    void report(long done, long total) {
        Cancel.check();
        listener.accept(from + (to - from) * done / Math.max(1, total));
    }
}
