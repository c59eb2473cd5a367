package fathom.engine.arena;

import fathom.engine.io.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The file that a running arena appends to. It is locked, so that two runs cannot both play its missing games. */
final class ResultsFile implements AutoCloseable {
    private final Path path;
    // Not a channel, which an interrupt would close in the middle of a line.
    private final RandomAccessFile file;
    private final Optional<ArenaReport> earlier;
    private final long soundBytes;

    ResultsFile(Path path) {
        this.path = path;
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                throw new InputException(path + ": not a plain file, so it cannot hold results");
            }
            Files.createDirectories(path.toAbsolutePath().getParent());
            file = new RandomAccessFile(path.toFile(), "rw");
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
        try {
            if (!lock()) {
                throw new InputException(path + ": another arena is writing to it");
            }
            ResultLines lines = new ResultLines();
            soundBytes = lines.read(Channels.newInputStream(file.getChannel()), path);
            earlier = lines.report();
        } catch (IOException | InputException e) {
            close();
            throw e instanceof IOException cause ? InputException.of(path, cause) : (InputException) e;
        }
    }

    Optional<Run> run() {
        return earlier.map(ArenaReport::run);
    }

    /** Makes the file ready for more games of this run, and returns those that it has. It changes no other run's. */
    List<GameRecord> resume(Run run) {
        run().flatMap(run::difference).ifPresent(difference -> {
            throw new InputException(
                    path + ": it holds results of " + difference + "; name another file, or delete it");
        });
        try {
            file.setLength(soundBytes);
            file.seek(Math.max(0, soundBytes - 1));
            if (soundBytes > 0 && file.read() != '\n') {
                file.write('\n');
            }
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
        if (earlier.isEmpty()) {
            append(ResultLines.line(run));
        }
        return earlier.map(ArenaReport::games).orElse(List.of());
    }

    void append(byte[] line) {
        try {
            file.write(line);
            file.getFD().sync();
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    private boolean lock() {
        try {
            return file.getChannel().tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        } catch (IOException e) {
            // Some clusters' file systems have no locks, and each shard has a file of its own there.
            return true;
        }
    }
}
