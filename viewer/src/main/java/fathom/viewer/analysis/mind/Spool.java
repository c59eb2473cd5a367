package fathom.viewer.analysis.mind;

import fathom.engine.host.Answer;
import fathom.engine.host.AnswerBytes;
import fathom.engine.host.process.Scratch;
import fathom.engine.io.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;

/** Keeps answers in a temporary file, since the traces of a whole team would not fit in the heap. */
final class Spool implements AutoCloseable {
    record Slot(long offset, int length) {}

    private static final long MOST_TRACE_BYTES = 2L << 30;

    private final Path folder;
    // Not a channel, which an interrupt would close.
    private final RandomAccessFile file;
    private long size;
    private boolean closed;

    Spool() throws IOException {
        folder = Scratch.newFolder();
        file = new RandomAccessFile(folder.resolve("answers").toFile(), "rw");
    }

    synchronized Slot add(Answer answer) {
        boolean fits = size < MOST_TRACE_BYTES || answer.trace().length == 0;
        byte[] bytes = AnswerBytes.write(fits ? answer : answer.untraced("2 GiB of its traces are kept already"));
        try {
            seek(size).write(bytes);
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
        size += bytes.length;
        return new Slot(size - bytes.length, bytes.length);
    }

    synchronized Answer get(Slot slot) {
        try {
            byte[] bytes = new byte[slot.length()];
            seek(slot.offset()).readFully(bytes);
            return AnswerBytes.read(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        try {
            file.close();
        } catch (IOException e) {
            throw InputException.of(folder, e);
        } finally {
            Scratch.remove(folder);
        }
    }

    private RandomAccessFile seek(long offset) throws IOException {
        if (closed) {
            throw new CancellationException();
        }
        file.seek(offset);
        return file;
    }
}
