package fathom.engine.host;

import fathom.engine.host.process.Command;
import fathom.engine.host.process.Scratch;
import fathom.engine.protocol.TraceReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file to which one process appends its trace. It is named in the environment, and emptied after each turn. */
final class TraceFile {
    static final String VARIABLE = "FATHOM_TRACE";

    private final Path file;

    TraceFile() throws IOException {
        file = Files.createFile(Scratch.newFolder().resolve("trace.jsonl"));
    }

    Command offerTo(Command command) {
        return command.with(VARIABLE, file.toString());
    }

    /** One byte more than a trace may have, if it is too long. */
    byte[] take() {
        if (file.toFile().length() == 0) {
            return Answer.NOTHING;
        }
        try (RandomAccessFile trace = new RandomAccessFile(file.toFile(), "rw")) {
            byte[] lines = new byte[(int) Math.min(trace.length(), TraceReader.MOST_BYTES + 1)];
            trace.readFully(lines);
            trace.setLength(0);
            return lines;
        } catch (IOException e) {
            // Only the bot can have taken its file away, and that must not reach the game.
            return Answer.NOTHING;
        }
    }

    void remove() {
        Scratch.remove(file.resolveSibling(""));
    }
}
