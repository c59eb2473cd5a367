package fathom.viewer.ui.shell;

import static fathom.viewer.ui.shell.ViewBenchmark.millisSince;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.game.GameModel;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times how long the board takes to show the explanation of the turn that an action leads to. */
final class AnswerClock {
    private final Desktop desktop;
    private final GameScreen screen;
    private @Nullable Runnable onAnswer;

    AnswerClock(Desktop desktop, GameScreen screen) {
        this.desktop = desktop;
        this.screen = screen;
        Desktop.run(() -> screen.mind().changed().listen(this::check));
    }

    /**
     * The time to the answer's frame. It then lets the panes and any verification finish, as a reader would.
     *
     * @param action is given something to run once the playhead has arrived
     */
    double time(Consumer<Runnable> action) {
        CompletableFuture<Double> took = new CompletableFuture<>();
        long start = System.nanoTime();
        Desktop.run(() -> action.accept(() -> {
            onAnswer = () -> Drawn.whenOnScreen(screen.getScene(), () -> took.complete(millisSince(start)));
            check();
        }));
        double millis = Desktop.await(took);
        desktop.awaitThoughts(screen);
        return millis;
    }

    private void check() {
        Runnable waiting = onAnswer;
        GameModel game = screen.game();
        int moment = game.moment();
        boolean none = Insight.turnAt(game.timeline(), game.focus(), moment) == Timeline.NONE;
        if (waiting != null
                && (none
                        || screen.mind().insight(moment) != null
                        || screen.mind().failure(moment) != null)) {
            onAnswer = null;
            waiting.run();
        }
    }
}
