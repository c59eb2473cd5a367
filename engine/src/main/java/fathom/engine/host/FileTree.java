package fathom.engine.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Goes through the files of a folder or a jar, or a single file, in order of name. */
public final class FileTree {
    /** Is given one file, which it may read only during the call. */
    public interface Visitor {
        /** @param name relative, with {@code /} between its parts; empty for a single file */
        void visit(String name, Path file) throws IOException;
    }

    private FileTree() {}

    public static void visit(Path root, Visitor visitor) throws IOException {
        if (!JavaBuild.isJar(root)) {
            walk(root.toRealPath(), visitor);
            return;
        }
        try (FileSystem jar = FileSystems.newFileSystem(root)) {
            walk(jar.getPath("/"), visitor);
        } catch (ProviderNotFoundException e) {
            throw new IOException("not a jar", e);
        }
    }

    private static void walk(Path root, Visitor visitor) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            all.filter(Files::isRegularFile)
                    .forEach(file -> files.put(root.relativize(file).toString().replace('\\', '/'), file));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        for (Map.Entry<String, Path> file : files.entrySet()) {
            visitor.visit(file.getKey(), file.getValue());
        }
    }
}
