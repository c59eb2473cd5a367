package fathom.viewer.ui.shell;

import static fathom.viewer.ui.shell.ViewBenchmark.millisSince;
import static fathom.viewer.ui.shell.ViewBenchmark.rounded;

import fathom.engine.io.InputException;
import fathom.viewer.analysis.library.Row;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.library.LibraryModel;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Scene;

/** Times a library in a running window. A time ends when the frame with those rows is on screen. */
public final class LibraryBenchmark {
    private static final long REST_MILLIS = 2000;

    private record Times(double firstMillis, double allMillis) {}

    private LibraryBenchmark() {}

    public static Map<String, Object> run(Desktop desktop, Path shelf) throws InterruptedException {
        desktop.show();
        Thread.sleep(REST_MILLIS);
        Map<String, Object> figures = new LinkedHashMap<>();
        Times first = open(desktop, shelf);
        figures.put("first_rows_ms", rounded(first.firstMillis()));
        figures.put("all_ms", rounded(first.allMillis()));
        Thread.sleep(REST_MILLIS);
        figures.put("heap_mb", ViewBenchmark.heapMegabytes());
        figures.put("again_ms", rounded(open(desktop, shelf).allMillis()));
        return figures;
    }

    private static Times open(Desktop desktop, Path shelf) {
        Scene scene = desktop.window().stage().getScene();
        CompletableFuture<Double> first = new CompletableFuture<>();
        CompletableFuture<Double> all = new CompletableFuture<>();
        long start = System.nanoTime();
        LibraryModel library = Desktop.ask(() -> {
            LibraryModel model = desktop.window().showLibrary(shelf).model();
            model.changed().listen(() -> {
                boolean whole = !model.isReading();
                if (whole || !first.isDone()) {
                    Drawn.whenOnScreen(scene, () -> {
                        first.complete(millisSince(start));
                        if (whole) {
                            all.complete(millisSince(start));
                        }
                    });
                }
            });
            return model;
        });
        Times times = new Times(Desktop.await(first), Desktop.await(all));
        if (Desktop.ask(() -> library.rows().isEmpty()
                || library.rows().stream().anyMatch(row -> row.result() == Row.Result.UNREADABLE))) {
            throw new InputException(shelf + ": some of its games were not read");
        }
        return times;
    }
}
