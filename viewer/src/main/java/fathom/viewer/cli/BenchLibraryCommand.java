package fathom.viewer.cli;

import fathom.engine.host.FileTree;
import fathom.engine.io.InputException;
import fathom.viewer.analysis.library.Library;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.shell.Desktop;
import fathom.viewer.ui.shell.LibraryBenchmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = {"Time the library on a folder of 500 links to one replay.", "It needs a display."},
        footer = "xvfb-run -s '-screen 0 1600x1000x24' fathom bench library game.replay --json")
final class BenchLibraryCommand implements Callable<Integer> {
    private static final int GAMES = 500;

    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "FILE", description = "A replay, plain or gzip.")
    private Path file;

    @Mixin
    private JsonOption json;

    BenchLibraryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("fathom-bench");
        try {
            fill(folder);
            Desktop desktop = Desktop.start(() -> new Preferences(folder.resolve("settings.json")));
            json.print(LibraryBenchmark.run(desktop, folder), terminal);
            desktop.hide();
        } finally {
            new Library(folder).forget();
            FileTree.delete(folder);
        }
        return Main.OK;
    }

    private void fill(Path folder) {
        try {
            Path first = Files.copy(file, folder.resolve("0.replay"));
            for (int game = 1; game < GAMES; game++) {
                Files.createLink(folder.resolve(game + ".replay"), first);
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
