package fathom.viewer.ui.shell;

import fathom.engine.timeline.Timeline;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.game.GameModel;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;

/** Times the real window, with all its panes. Every time ends when the frame's pixels have reached the window. */
public final class ViewBenchmark {

    private static final int SEEKS = 20;
    private static final int PLAYED_ROUNDS = 120;
    // Long enough for the window to fall idle, as it does between a person's clicks.
    private static final long REST_MILLIS = 350;

    private final Desktop desktop;
    private final Scene scene;

    public ViewBenchmark(Desktop desktop) {
        this.desktop = desktop;
        scene = desktop.window().stage().getScene();
    }

    public Map<String, Object> run(Path file, Function<DoubleConsumer, Timeline> reader, boolean all)
            throws InterruptedException {
        desktop.show();
        timed(() -> {});
        Thread.sleep(3 * REST_MILLIS);

        Map<String, Object> figures = new LinkedHashMap<>();
        CompletableFuture<GameScreen> opened = new CompletableFuture<>();
        long start = System.nanoTime();
        Desktop.run(() -> desktop.window()
                .open(file, progress -> read(reader, progress, opened), page -> opened.complete(page.screen())));
        GameScreen screen = Desktop.await(opened);
        Desktop.await(screen.boardDrawn());
        figures.put("open_ms", rounded(millisSince(start)));
        Desktop.await(screen.panesDrawn());
        figures.put("open_panes_ms", rounded(millisSince(start)));

        long stripsStart = System.nanoTime();
        while (Desktop.ask(screen.strips()::isWorking)) {
            Thread.sleep(10);
        }
        if (all) {
            figures.put("strips_ms", rounded(millisSince(stripsStart)));
        }

        GameModel game = screen.game();
        Timeline timeline = game.timeline();
        Desktop.run(() -> {
            game.show(Overlay.ALL);
            game.hide(Overlay.STRIKES);
        });
        figures.put("first_seek_ms", rounded(seek(screen, timeline.end())));
        Random random = new Random(1);
        double[] seeks = new double[SEEKS];
        for (int i = 0; i < SEEKS; i++) {
            seeks[i] = seek(screen, timeline.rounds() == 0 ? 0 : timeline.roundEnd(random.nextInt(timeline.rounds())));
        }

        figures.put("seek_ms", rounded(median(seeks)));
        figures.put("fps", rounded(framesPerSecond(game)));
        figures.put("heap_mb", heapMegabytes());
        if (all) {
            Desktop.run(() -> {
                game.hide(Overlay.ALL);
                game.show(Overlay.STRIKES);
            });
            new MindBenchmark(desktop, screen).run(figures);
            new HuntBenchmark(desktop, screen).run(figures);
            new ReloadBenchmark(desktop, screen).run(figures);
            new ForkBenchmark(desktop, (GamePage)
                            Desktop.ask(desktop.window()::pages).get(0))
                    .run(figures);
        }
        return figures;
    }

    static double heapMegabytes() throws InterruptedException {
        Thread.sleep(REST_MILLIS);
        System.gc();
        return rounded(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6);
    }

    static double median(double[] times) {
        double[] sorted = Arrays.stream(times).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static Timeline read(
            Function<DoubleConsumer, Timeline> reader, DoubleConsumer progress, CompletableFuture<?> opened) {
        try {
            return reader.apply(progress);
        } catch (RuntimeException | OutOfMemoryError e) {
            opened.completeExceptionally(e);
            throw e;
        }
    }

    private double seek(GameScreen screen, int moment) throws InterruptedException {
        Thread.sleep(REST_MILLIS);
        return timed(() -> screen.playback().jumpTo(moment));
    }

    private double timed(Runnable action) {
        CompletableFuture<Double> took = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            Drawn.whenOnScreen(scene, () -> took.complete(millisSince(start)));
            action.run();
        });
        return Desktop.await(took);
    }

    // A pulse hands its frame over only when the renderer has finished the last, so every frame counted is drawn.
    private double framesPerSecond(GameModel game) throws InterruptedException {
        Timeline timeline = game.timeline();
        int frames = Math.min(PLAYED_ROUNDS, timeline.rounds());
        if (frames == 0) {
            return 0;
        }
        timed(() -> game.seek(timeline.roundStart(timeline.rounds() - frames)));
        Thread.sleep(REST_MILLIS);
        CompletableFuture<Double> took = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(() -> new AnimationTimer() {
            private int round = timeline.rounds() - frames;

            @Override
            public void handle(long now) {
                game.seek(timeline.roundEnd(round++));
                if (round == timeline.rounds()) {
                    stop();
                    Drawn.whenOnScreen(scene, () -> took.complete(millisSince(start)));
                }
            }
        }.start());
        return frames * 1000 / Desktop.await(took);
    }

    static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    static double rounded(double figure) {
        return Math.round(10 * figure) / 10.0;
    }
}
