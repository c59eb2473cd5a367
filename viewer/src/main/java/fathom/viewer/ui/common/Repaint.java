package fathom.viewer.ui.common;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Paints a node once in the coming frame, after layout, however often it is asked to. An idle window paints nothing. */
public final class Repaint {
    private final Runnable onPulse;
    private boolean wanted = true;

    public Repaint(Node node, Runnable paint) {
        onPulse = () -> {
            if (wanted) {
                wanted = false;
                paint.run();
            }
        };
        node.sceneProperty().addListener((property, before, now) -> move(before, now));
    }

    public void request() {
        wanted = true;
        Platform.requestNextPulse();
    }

    private void move(@Nullable Scene before, @Nullable Scene now) {
        if (before != null) {
            before.removePostLayoutPulseListener(onPulse);
        }
        if (now != null) {
            now.addPostLayoutPulseListener(onPulse);
            request();
        }
    }
}
