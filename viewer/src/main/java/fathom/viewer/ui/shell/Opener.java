package fathom.viewer.ui.shell;

import fathom.engine.timeline.Timeline;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Services;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Reads replays behind the window, one after another, with a progress bar and a way to stop. */
final class Opener extends HBox {
    private static final double PROGRESS_STEP = 0.1;

    private record Request(String name, Function<DoubleConsumer, Timeline> reader, Consumer<Timeline> then) {}

    private final Services services;
    private final Latest job;
    private final Deque<Request> waiting = new ArrayDeque<>();
    private final Label name = Controls.label("", "muted");
    private final ProgressBar progress = new ProgressBar(0);
    // Most files open before a progress bar could be read, and drawing one would only slow them.
    private final PauseTransition delay = new PauseTransition(Duration.millis(350));

    Opener(Services services) {
        this.services = services;
        job = new Latest(services.workers());
        getStyleClass().add("opener");
        name.setMaxWidth(220);
        getChildren()
                .addAll(
                        name,
                        progress,
                        Controls.button("cancel-open", MaterialDesignC.CLOSE, "Stop opening", this::cancel));
        Controls.show(this, false);
        delay.setOnFinished(event -> Controls.show(this, true));
    }

    void open(String file, Function<DoubleConsumer, Timeline> reader, Consumer<Timeline> then) {
        waiting.add(new Request(file, reader, then));
        if (!job.isRunning()) {
            next();
        }
    }

    void cancel() {
        waiting.clear();
        job.cancel();
        next();
    }

    private void next() {
        Request request = waiting.poll();
        if (request == null) {
            delay.stop();
            Controls.show(this, false);
            return;
        }
        delay.play();
        name.setText("Opening " + request.name());
        progress.setProgress(0);
        double[] shown = {0};
        DoubleConsumer report = fraction -> {
            if (fraction - shown[0] >= PROGRESS_STEP) {
                shown[0] = fraction;
                services.workers().window().execute(() -> progress.setProgress(fraction));
            }
        };
        job.run(
                () -> request.reader().apply(report),
                timeline -> {
                    next();
                    request.then().accept(timeline);
                },
                failure -> {
                    next();
                    services.fail(failure);
                });
    }
}
