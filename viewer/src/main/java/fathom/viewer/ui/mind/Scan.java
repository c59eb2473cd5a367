package fathom.viewer.ui.mind;

import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Workers;
import java.util.function.Consumer;
import java.util.function.Function;

/** A pass over a whole game, whose result fills in as it goes. */
public final class Scan<V> {
    private static final long REPORT_GAP_NANOS = 200_000_000;

    private final Workers workers;
    private final Latest job;
    private final Runnable onProgress;
    private final V empty;
    private V soFar;
    private int run;

    public Scan(Workers workers, V empty, Runnable onProgress) {
        this.workers = workers;
        this.empty = empty;
        this.onProgress = onProgress;
        job = new Latest(workers);
        soFar = empty;
    }

    public V soFar() {
        return soFar;
    }

    public boolean isRunning() {
        return job.isRunning();
    }

    /** A failure leaves what there is. It is the bot's, and the panes say so where they explain a turn. */
    public void start(Function<Consumer<V>, V> scan, boolean streamed) {
        int mine = ++run;
        long[] reported = {System.nanoTime()};
        Consumer<V> progress = partial -> {
            if (streamed && System.nanoTime() - reported[0] > REPORT_GAP_NANOS) {
                reported[0] = System.nanoTime();
                workers.window().execute(() -> show(mine, partial));
            }
        };
        job.run(() -> scan.apply(progress), whole -> show(mine, whole), failure -> onProgress.run());
    }

    /** Keeps what there is. */
    public void cancel() {
        job.cancel();
        run++;
    }

    public void clear() {
        cancel();
        soFar = empty;
    }

    private void show(int of, V value) {
        if (of == run) {
            soFar = value;
            onProgress.run();
        }
    }
}
