package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.engine.replay.Item;
import fathom.engine.replay.ReplayReader;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.notes.NotesFile;
import java.nio.file.Path;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The replay that a command is about. */
final class ReplayOptions {
    @Parameters(index = "0", paramLabel = "FILE", description = "A replay, plain or gzip.")
    private Path file;

    @Mixin
    private ReadOptions reading;

    Path file() {
        return file;
    }

    Timeline open(Terminal terminal) {
        return reading.open(file, terminal::warn, done -> {});
    }

    /** One game of the library that the file is. */
    Timeline open(Item item, Terminal terminal) {
        return item.read(inside -> NotesFile.attach(
                inside, reading.index(ReplayReader.read(inside), item.file(), terminal::warn), terminal::warn));
    }

    /** Asks something of the game, and names the file if that is refused. */
    <T> T ask(Supplier<T> question) {
        try {
            return question.get();
        } catch (InputException e) {
            throw e.in(file);
        }
    }
}
