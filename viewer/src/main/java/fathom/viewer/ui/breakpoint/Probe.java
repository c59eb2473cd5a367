package fathom.viewer.ui.breakpoint;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.condition.Readings;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.game.Bench;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One breakpoint or watch: its text, and its values as they are read behind the window. */
public final class Probe {
    private static final long REPORT_GAP_NANOS = 150_000_000;

    private final String text;
    private final Bench bench;
    private final Runnable onChange;
    private final Latest job;
    private @Nullable Readings readings;
    private boolean stale;
    private boolean halted;

    Probe(String text, Bench bench, Runnable onChange) {
        this.text = text;
        this.bench = bench;
        this.onChange = onChange;
        job = new Latest(bench.services().workers());
    }

    public String text() {
        return text;
    }

    public boolean isOn() {
        return readings != null;
    }

    public boolean isWorking() {
        return job.isRunning();
    }

    /** Whether the user has cancelled its scan. */
    public boolean isHalted() {
        return halted;
    }

    /** By turn. */
    public NavigableMap<Integer, Object> values() {
        return readings == null ? Collections.emptyNavigableMap() : readings.values();
    }

    /** From 0 to 1. */
    public double progress() {
        return readings == null
                ? 0
                : Math.min(
                        1,
                        readings.next()
                                / (double) Math.max(1, bench.game().timeline().turns()));
    }

    public @Nullable String failure() {
        return readings == null ? null : readings.failure();
    }

    /** None while it is working, since what has no value so far may yet get one. */
    public List<String> notes() {
        return readings == null || isWorking() ? List.of() : readings.notes();
    }

    /** Cancels its scan, and keeps what that has found. */
    public void halt() {
        halted = isWorking();
        job.cancel();
        onChange.run();
    }

    public void resume() {
        if (halted) {
            halted = false;
            grow();
            onChange.run();
        }
    }

    Optional<Readings> readings() {
        return Optional.ofNullable(readings);
    }

    /** Starts again with these, or with null, switches off. */
    void read(@Nullable Readings fresh) {
        job.cancel();
        readings().ifPresent(old -> bench.services().workers().background().execute(old::close));
        readings = fresh;
        halted = false;
        grow();
    }

    /** Reads on to the end of the game as it now stands. */
    void grow() {
        Readings current = readings;
        stale = job.isRunning();
        if (current == null || halted || stale) {
            return;
        }
        Timeline timeline = bench.game().timeline();
        boolean last = !bench.edge().isOpen();
        job.run(
                () -> {
                    current.catchUp(timeline, last, reporter());
                    return current;
                },
                done -> finish(),
                failure -> {
                    // A bot that is replaced cancels the scans that use it, and they are then started again.
                    halted = true;
                    if (!(failure instanceof CancellationException)) {
                        bench.services().fail(failure);
                    }
                    finish();
                });
    }

    private void finish() {
        if (stale) {
            grow();
        }
        onChange.run();
    }

    private Runnable reporter() {
        long[] reported = {System.nanoTime()};
        return () -> {
            if (System.nanoTime() - reported[0] > REPORT_GAP_NANOS) {
                reported[0] = System.nanoTime();
                bench.services().workers().window().execute(onChange);
            }
        };
    }
}
