package fathom.viewer.ui.common;

import java.util.concurrent.Executor;
import javafx.application.Platform;

/**
 * Where slow work runs, and where its results are delivered. A test gives a view model {@link #INLINE}.
 *
 * @param background any thread but the window's
 * @param window the window's thread
 */
public record Workers(Executor background, Executor window) {
    public static final Workers INLINE = new Workers(Runnable::run, Runnable::run);

    public static Workers threads() {
        return new Workers(
                work -> {
                    Thread thread = new Thread(work, "fathom-worker");
                    thread.setDaemon(true);
                    thread.start();
                },
                Platform::runLater);
    }
}
