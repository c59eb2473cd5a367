package fathom.viewer.analysis.fork;

import fathom.engine.io.Cancel;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.notes.Fingerprint;
import fathom.viewer.analysis.notes.NotesFile;
import fathom.viewer.analysis.notes.Origin;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Finds the saved forks around a replay. */
public final class Relatives {
    private Relatives() {}

    /** Each fork in a replay's folder, by its absolute path, with what its notes claim. */
    public static Map<Path, Origin> beside(Path replay) {
        Map<Path, Origin> forks = new TreeMap<>();
        Path folder = replay.toAbsolutePath().normalize().resolveSibling("");
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.replay")) {
            for (Path file : files) {
                Cancel.check();
                NotesFile.origin(file).ifPresent(origin -> forks.put(file, origin));
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
        return forks;
    }

    /** Throws an {@link InputException} unless two games are the same up to where one is said to leave the other. */
    public static void checkParent(Timeline parent, Timeline fork, Origin origin) {
        int turn = fork.turnOf(origin.round(), origin.dragon());
        if (turn == Timeline.NONE
                || turn != parent.turnOf(origin.round(), origin.dragon())
                || !Fingerprint.of(parent, turn).equals(Fingerprint.of(fork, turn))) {
            throw new InputException(origin.parent() + ": this is no longer the game that was forked");
        }
    }
}
