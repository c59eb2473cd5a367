package fathom.engine.host.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Temporary folders, all inside one that is removed when Fathom ends. */
public final class Scratch {
    private static @Nullable Path root;

    private Scratch() {}

    public static synchronized Path newFolder() throws IOException {
        if (root == null) {
            Path made = Files.createTempDirectory("fathom-");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(made), "scratch cleaner"));
            root = made;
        }
        return Files.createTempDirectory(Files.createDirectories(root), "");
    }

    /** Removes what it can of a folder of ours, following no link. */
    public static void remove(Path folder) {
        File[] entries = Files.isSymbolicLink(folder) ? null : folder.toFile().listFiles();
        for (File entry : entries == null ? new File[0] : entries) {
            remove(entry.toPath());
        }
        folder.toFile().delete();
    }
}
