package fathom.viewer.analysis.starter;

import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One kind of project that {@code fathom init} makes. */
public interface Starter {
    /** The contents of each file, by its path in the project. */
    Map<String, byte[]> files();

    /** The commands to try next, from inside the project. */
    List<String> nextSteps();

    /** Writes the project, or nothing if that would replace a file. */
    default void writeTo(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder + ": this is a file, so a project cannot go in it");
        }
        Map<String, byte[]> files = files();
        for (String name : files.keySet()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(folder.resolve(name) + ": it exists already; name a new folder");
            }
        }
        files.forEach((name, content) -> AtomicFiles.write(folder.resolve(name), out -> out.write(content)));
    }

    /** A resource, by its path from this package. */
    static byte[] template(String name) {
        try (InputStream in = Starter.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
