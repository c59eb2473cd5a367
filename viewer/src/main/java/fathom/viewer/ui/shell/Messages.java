package fathom.viewer.ui.shell;

import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.ui.common.Workers;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;

/** One line at the foot of the window. News goes away by itself, and an error stays until it is dismissed, with what follows it listed underneath. */
final class Messages {
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");
    private static final int MOST_LINES = 6;

    private final NotificationPane pane = new NotificationPane();
    private final PauseTransition fade = new PauseTransition(Duration.seconds(5));
    private final Workers workers;
    private final List<String> lines = new ArrayList<>();
    private boolean failed;

    Messages(Workers workers) {
        this.workers = workers;
        pane.setId("messages");
        // At the top it would cover the buttons that the user needs next.
        pane.setShowFromTop(false);
        fade.setOnFinished(event -> pane.hide());
    }

    Parent around(Node content) {
        pane.setContent(content);
        return pane;
    }

    /** May be called from any thread. */
    void tell(String news) {
        workers.window().execute(() -> show(SafeText.escape(news), false));
    }

    void fail(Throwable failure) {
        workers.window().execute(() -> show(Failures.describe(failure), true));
    }

    /** Returns whether there was anything to dismiss. */
    boolean dismiss() {
        boolean showing = pane.isShowing();
        pane.hide();
        return showing;
    }

    private void show(String line, boolean error) {
        if (!failed || !pane.isShowing()) {
            lines.clear();
            failed = error;
        }
        lines.remove(line);
        lines.add(line);
        if (lines.size() > MOST_LINES) {
            lines.remove(0);
        }
        pane.pseudoClassStateChanged(ERROR, failed);
        pane.setText(String.join("\n", lines));
        pane.show();
        if (failed) {
            fade.stop();
        } else {
            fade.playFromStart();
        }
    }
}
