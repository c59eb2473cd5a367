package fathom.viewer.cli;

import fathom.engine.replay.Shelf;
import fathom.viewer.paint.BoardPainter;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.shell.Desktop;
import fathom.viewer.ui.shell.GamePage;
import fathom.viewer.ui.shell.LibraryPage;
import fathom.viewer.ui.shell.MainWindow;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the commands that open the window share. */
final class WindowOptions {
    /** If this property is set, the first board frame is announced with its value and ends the command. */
    static final String ANNOUNCE = "fathom.announce";

    @Option(names = "--screenshot", paramLabel = "PNG", description = "Save the window once it is drawn, and exit.")
    private @Nullable Path screenshot;

    /** Shows a library, and then any other files. One that cannot be listed is an error, and opens no window. */
    int showLibrary(List<Path> files) {
        Shelf.list(files.get(0));
        Desktop desktop = Desktop.start(Preferences::ofUser);
        LibraryPage page = Desktop.ask(() -> desktop.window().showLibrary(files.get(0)));
        Desktop.run(() -> files.stream().skip(1).forEach(desktop.window()::open));
        desktop.show();
        if (screenshot == null) {
            desktop.awaitClose();
            return Main.OK;
        }
        desktop.awaitRows(page);
        BoardPainter.savePng(desktop.screenshot(), screenshot);
        return Main.OK;
    }

    /** Loads a game while JavaFX starts, and shows it. One that fails to load is an error, and opens no window. */
    <T> int show(Terminal terminal, Callable<T> load, BiFunction<MainWindow, T, GamePage> open) {
        Future<T> loading = Desktop.meanwhile(load);
        Desktop desktop;
        try {
            desktop = Desktop.start(Preferences::ofUser);
        } catch (RuntimeException noWindow) {
            // What is wrong with the game is the more useful thing to hear.
            Desktop.await(loading);
            throw noWindow;
        }
        T game = Desktop.await(loading);
        GamePage page = Desktop.ask(() -> open.apply(desktop.window(), game));
        desktop.show();
        String announcement = System.getProperty(ANNOUNCE);
        if (announcement != null) {
            Desktop.await(page.screen().boardDrawn());
            terminal.line(announcement);
        } else if (screenshot != null) {
            Desktop.await(page.screen().panesDrawn());
            desktop.awaitThoughts(page.screen());
            BoardPainter.savePng(desktop.screenshot(), screenshot);
        } else {
            desktop.awaitClose();
        }
        return Main.OK;
    }
}
