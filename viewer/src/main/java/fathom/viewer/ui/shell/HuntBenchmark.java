package fathom.viewer.ui.shell;

import static fathom.viewer.ui.shell.ViewBenchmark.median;
import static fathom.viewer.ui.shell.ViewBenchmark.millisSince;
import static fathom.viewer.ui.shell.ViewBenchmark.rounded;

import fathom.engine.timeline.Life;
import fathom.viewer.ui.breakpoint.BreakTool;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Shortcut;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;

/**
 * Times breakpoints and post-mortems through their panes. A scan runs from Enter to the frame with all its hits, and a
 * post-mortem from its key to the frame with the cause, the escape and what the dragon knew.
 */
final class HuntBenchmark {
    private static final List<String> CONDITIONS = List.of(
            "dragon.queen && dragon.length < 4 && round > 100",
            "died",
            "split && dragon.team == 'A'",
            "dragon.length < prev.dragon.length",
            "steps > 1",
            "[3, 4] in path");
    private static final long REST_MILLIS = 350;

    private final Desktop desktop;
    private final GameScreen screen;
    private final GameModel game;

    HuntBenchmark(Desktop desktop, GameScreen screen) {
        this.desktop = desktop;
        this.screen = screen;
        game = screen.game();
    }

    void run(Map<String, Object> figures) throws InterruptedException {
        timed(() -> screen.showTool(BreakTool.TITLE));
        double[] scans = new double[CONDITIONS.size()];
        for (int i = 0; i < scans.length; i++) {
            String condition = CONDITIONS.get(i);
            // As for a person, CEL loads and the text is checked while it is typed.
            double checked = timed(() -> ((TextField) screen.lookup("#condition")).setText(condition));
            figures.putIfAbsent("cel_load_ms", rounded(checked));
            scans[i] = timed(() -> click("#condition-add"));
            timed(() -> click("#probe-delete"));
        }
        figures.put("first_scan_ms", rounded(scans[0]));
        figures.put("scan_ms", rounded(median(scans)));
        double slowest = 0;
        for (Life life : game.timeline().lives()) {
            if (life.dies() && game.timeline().isQueen(life.id())) {
                slowest = Math.max(slowest, timed(() -> {
                    game.go(Link.dragon(life.id()));
                    screen.press(Shortcut.POST_MORTEM);
                    game.settle();
                }));
                figures.put("postmortem_ms", rounded(slowest));
            }
        }
        timed(() -> screen.showTool(""));
    }

    private void click(String query) {
        ((Button) screen.lookup(query)).fire();
    }

    private double timed(Runnable action) throws InterruptedException {
        desktop.awaitThoughts(screen);
        Thread.sleep(REST_MILLIS);
        long start = System.nanoTime();
        Desktop.run(action);
        while (Desktop.ask(screen::isThinking)) {
            Thread.sleep(2);
        }
        CompletableFuture<Double> took = new CompletableFuture<>();
        Desktop.run(() -> Drawn.whenOnScreen(screen.getScene(), () -> took.complete(millisSince(start))));
        return Desktop.await(took);
    }
}
