package fathom.viewer.ui.library;

import fathom.engine.io.InputException;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.library.Library;
import fathom.viewer.analysis.library.Row;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.common.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A folder or a zip of games, which fills in as it is read and then follows its files. */
public final class LibraryModel {
    private static final long LEAST_REST_MILLIS = 1500;
    // Listing a large folder takes at most this share of one core.
    private static final int REST_FACTOR = 20;

    private final Workers workers;
    private final Latest job;
    private final Signal changed = new Signal();
    // Reading takes every core, so it stands back until the first rows are on screen.
    private final CompletableFuture<Boolean> firstDrawn =
            new CompletableFuture<Boolean>().completeOnTimeout(false, LEAST_REST_MILLIS, TimeUnit.MILLISECONDS);
    private Library.@Nullable Progress progress;
    private List<Row> rows = List.of();
    private String me = "";
    private String filter = "";
    private String trouble = "";

    public LibraryModel(Path shelf, Workers workers) {
        this.workers = workers;
        job = new Latest(workers);
        job.run(() -> follow(new Library(shelf)), never -> {}, failure -> complain(Failures.describe(failure)));
    }

    public Signal changed() {
        return changed;
    }

    /** Those that pass the filter. */
    public List<Row> rows() {
        return rows;
    }

    public boolean isReading() {
        return trouble.isEmpty() && (progress == null || !progress.isWhole());
    }

    /** From 0 to 1. */
    double share() {
        return progress == null ? 0 : progress.entries().size() / (double) Math.max(1, progress.total());
    }

    String status() {
        if (progress == null || !trouble.isEmpty()) {
            return trouble.isEmpty() ? "Looking for replays…" : trouble;
        }
        int total = progress.total();
        if (!progress.isWhole()) {
            return "Read " + progress.entries().size() + " of " + total;
        }
        return total == 0
                ? "No .replay file is here yet"
                : (rows.size() == total ? "" : rows.size() + " of ") + total + (total == 1 ? " file" : " files");
    }

    void rowsDrawn() {
        firstDrawn.complete(true);
    }

    void show(String bot, String words) {
        me = bot;
        filter = words;
        update();
    }

    public void close() {
        job.cancel();
    }

    private boolean follow(Library library) throws InterruptedException {
        for (boolean first = true; ; first = false) {
            long start = System.nanoTime();
            boolean[] read = {first};
            String fault = "";
            try {
                library.refresh(now -> {
                    read[0] = true;
                    workers.window().execute(() -> arrive(now));
                    if (!now.isWhole()) {
                        firstDrawn.join();
                    }
                });
            } catch (InputException e) {
                // A zip that is being replaced, or a folder that is being moved, may be there again at the next look.
                fault = Failures.describe(e);
            }
            String outcome = fault;
            workers.window().execute(() -> complain(outcome));
            long listing = read[0] ? 0 : (System.nanoTime() - start) / 1_000_000;
            Thread.sleep(Math.max(LEAST_REST_MILLIS, REST_FACTOR * listing));
        }
    }

    private void arrive(Library.Progress now) {
        progress = now;
        update();
    }

    private void complain(String fault) {
        if (!fault.equals(trouble)) {
            trouble = fault;
            changed.fire();
        }
    }

    private void update() {
        rows = progress == null
                ? List.of()
                : Row.of(progress.entries(), me).stream()
                        .filter(row -> filter.isBlank() || row.matches(filter))
                        .toList();
        changed.fire();
    }
}
