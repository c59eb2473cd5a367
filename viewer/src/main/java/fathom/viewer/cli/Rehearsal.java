package fathom.viewer.cli;

import fathom.engine.host.Players;
import fathom.engine.io.Home;
import fathom.engine.map.Maps;
import fathom.engine.replay.ReplayReader;
import fathom.viewer.analysis.library.Library;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.shell.Desktop;
import fathom.viewer.ui.shell.GameScreen;
import fathom.viewer.ui.shell.LibraryPage;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Uses each main path once, without showing anything, so that the launcher can archive the classes that they load. That
 * halves the time to start. Its one argument is a folder for scratch files.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        Path replay = Path.of(args[0], "rehearsal.replay");
        String file = replay.toString();
        String bot = Players.BUILTIN + ":fast";
        try {
            command("run", Maps.DEFAULT, bot, bot, "--seed", "1", "-o", file);
            command("info", file, "--json");
            command("info", file);
            command("events", file, "--round", "1");
            command("board", file, "--round", "1");
            command("input", file, "--round", "0", "--dragon", "0");
            command("verify", file);
            command("render", file, "--round", "1", "--overlay", "sonar,indicator,line", "-o", file + ".png");
            // Running a user's bot keeps a build of it, which must not land among the user's own.
            if (Home.folder().startsWith(args[0])) {
                String project = Path.of(args[0], "rehearsal-bot").toString();
                command("init", "python", project);
                command("why", file, "--round", "1", "--dragon", "0", "--bot", project);
            }
            command("view", "--help");
            window(replay);
        } finally {
            // With no display the window's part fails, and the rest is still worth keeping.
            System.exit(0);
        }
    }

    private static void command(String... args) {
        Main.run(new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream()), args);
    }

    private static void window(Path replay) {
        Desktop desktop = Desktop.start(() -> new Preferences(replay.resolveSibling("settings.json")));
        GameScreen screen = Desktop.ask(() -> desktop.window()
                .show(replay, ReplayReader.timeline(replay, done -> {}))
                .screen());
        Desktop.run(screen.game()::focusQueen);
        desktop.showUnseen();
        Desktop.await(screen.panesDrawn());
        desktop.screenshot();
        Path shelf = replay.resolveSibling("");
        Library.read(shelf);
        LibraryPage library = Desktop.ask(() -> desktop.window().showLibrary(shelf));
        desktop.awaitRows(library);
        new Library(shelf).forget();
    }
}
