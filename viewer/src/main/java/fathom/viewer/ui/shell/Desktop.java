package fathom.viewer.ui.shell;

import fathom.engine.io.InputException;
import fathom.viewer.analysis.ReaderWarmUp;
import fathom.viewer.paint.BoardPainter;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Workers;
import java.awt.image.BufferedImage;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX and lets a command's thread drive one window. */
public final class Desktop {
    private static final String USE_RENDER = "; 'fathom render' draws the board to a PNG without one";

    private static final String PULSE = "javafx.animation.pulse";

    private final MainWindow window;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    private Desktop(Preferences preferences) {
        window = new MainWindow(new Stage(), preferences);
        window.stage().addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(null));
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, failure) -> window.services().fail(failure));
    }

    /** Starts work that is to overlap the start of JavaFX. */
    public static <T> Future<T> meanwhile(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Workers.threads().background().execute(task);
        return task;
    }

    /** Waits for a result, and throws what the work threw. */
    public static <T> T await(Future<T> result) {
        try {
            return result.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new CompletionException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CompletionException(e);
        }
    }

    /** The window is built but not yet shown. */
    public static Desktop start(Supplier<Preferences> preferences) {
        Future<Preferences> loaded = meanwhile(() -> {
            Workers.threads().background().execute(BoardPainter::warmUp);
            return preferences.get();
        });
        startToolkit();
        return ask(() -> new Desktop(await(loaded)));
    }

    /** Runs something on the window's thread, and waits for its answer. */
    public static <T> T ask(Callable<T> question) {
        FutureTask<T> task = new FutureTask<>(question);
        Platform.runLater(task);
        return await(task);
    }

    public static void run(Runnable action) {
        ask(() -> {
            action.run();
            return true;
        });
    }

    public MainWindow window() {
        return window;
    }

    public void show() {
        run(() -> {
            window.stage().show();
            if (!window.hasOpenedFile()) {
                Drawn.whenOnScreen(
                        window.stage().getScene(),
                        () -> window.services().workers().background().execute(ReaderWarmUp::run));
            }
        });
    }

    /** Goes through all the work of showing the window, with nothing to see. */
    public void showUnseen() {
        run(() -> window.stage().setOpacity(0));
        show();
    }

    public void hide() {
        run(window.stage()::hide);
    }

    /** Returns when the user has closed the window, and its settings are saved. */
    public void awaitClose() {
        await(closed);
        run(window.services().preferences()::save);
    }

    /** Returns once all that the screen is working out about its turn has been drawn. */
    public void awaitThoughts(GameScreen screen) {
        drawWhile(screen::isThinking);
    }

    /** Returns once every row of a library has been read and drawn. */
    public void awaitRows(LibraryPage library) {
        drawWhile(library.model()::isReading);
    }

    private void drawWhile(Callable<Boolean> working) {
        do {
            awaitFrame();
        } while (ask(working));
        awaitFrame();
    }

    /** Returns once the next frame is on screen. */
    public void awaitFrame() {
        CompletableFuture<Void> drawn = new CompletableFuture<>();
        run(() -> Drawn.whenOnScreen(window.stage().getScene(), () -> drawn.complete(null)));
        await(drawn);
    }

    /** The whole window as a picture. */
    public BufferedImage screenshot() {
        return ask(() -> picture(window.stage().getScene()));
    }

    public static BufferedImage picture(Scene scene) {
        WritableImage shot = scene.snapshot(null);
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }

    private static void startToolkit() {
        boolean linux = System.getProperty("os.name").startsWith("Linux");
        if (linux && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            throw new InputException("there is no display to open a window on" + USE_RENDER);
        }
        // At the default of 60, a key or a click waits 8 ms on average before anything is drawn.
        System.setProperty(PULSE, "120");
        try {
            Platform.setImplicitExit(false);
            Platform.startup(() -> System.clearProperty(PULSE));
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            if (String.valueOf(e.getMessage()).contains("DISPLAY")) {
                throw new InputException(
                        "the display " + System.getenv("DISPLAY") + " cannot be opened" + USE_RENDER, e);
            }
            String remedy = linux
                    ? "; on Debian or Ubuntu, run: sudo apt-get install libgtk-3-0 libxtst6 fonts-dejavu-core"
                    : "";
            throw new InputException("JavaFX cannot start (" + e.getMessage() + ")" + remedy, e);
        }
    }
}
