package fathom.lab.train;

import fathom.engine.host.FileTree;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The saved state of an unfinished run. Each file begins with its version and the run that it belongs to. */
final class Checkpoints {
    /** Something whose progress can be saved, and restored into a fresh one. */
    interface State {
        void write(DataOutputStream out) throws IOException;

        void read(DataInputStream in) throws IOException;
    }

    private static final int VERSION = 1;

    private final Path folder;
    private final String run;

    /** @param run changes with anything that would change the result */
    Checkpoints(Path output, String run) {
        folder = output.resolve(".unfinished-training");
        this.run = run;
    }

    boolean exist() {
        return Files.isDirectory(folder);
    }

    void save(String name, State state) {
        AtomicFiles.write(folder.resolve(name), file -> {
            DataOutputStream out = new DataOutputStream(file);
            out.writeInt(VERSION);
            out.writeUTF(run);
            state.write(out);
        });
    }

    /** Returns whether there was anything to restore. */
    boolean restore(String name, State state) {
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            return false;
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            if (in.readInt() != VERSION || !in.readUTF().equals(run)) {
                throw new InputException(folder + ": left by a run with other replays or options; repeat that run to"
                        + " finish it, delete this, or give another folder to -o");
            }
            state.read(in);
            return true;
        } catch (EOFException e) {
            throw new InputException(file + ": cut short; delete " + folder + " to start again", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    void clear() {
        try {
            if (exist()) {
                FileTree.delete(folder);
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }
}
