package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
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

    /** Asks something of the game, and names the file if that is refused. */
    <T> T ask(Supplier<T> question) {
        try {
            return question.get();
        } catch (InputException e) {
            throw e.in(file);
        }
    }
}
