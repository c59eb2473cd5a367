package fathom.viewer.ui.common;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.shape.Rectangle;

/** Waits for frames. */
public final class Drawn {
    private Drawn() {}

    /** Runs something once the next frame has been laid out and handed to the renderer. */
    public static void afterNextFrame(Scene scene, Runnable then) {
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                Platform.runLater(then);
            }
        });
        Platform.requestNextPulse();
    }

    /** Runs something once the pixels of the next frame have reached the window. */
    public static void whenOnScreen(Scene scene, Runnable then) {
        afterNextFrame(scene, () -> {
            // A snapshot queues behind the frame on the renderer's thread, and blocks until it is done. The frame's
            // upload is then already queued on this thread, ahead of what follows.
            new Rectangle(1, 1).snapshot(null, null);
            Platform.runLater(then);
        });
    }
}
