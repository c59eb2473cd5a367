package fathom.engine.host;

import fathom.engine.io.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.List;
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

    /** Goes by what is in a jar and not by its dates, so that building the same code again changes nothing. */
    public static byte[] digest(List<Path> roots) {
        MessageDigest digest = sha256();
        for (Path root : roots) {
            try (OutputStream out = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
                visit(root, (name, file) -> {
                    if (!name.startsWith("META-INF/") || name.startsWith("META-INF/services/")) {
                        out.write((name + "\0" + Files.size(file) + "\0").getBytes(StandardCharsets.UTF_8));
                        Files.copy(file, out);
                    }
                });
            } catch (IOException e) {
                throw InputException.of(root, e);
            }
        }
        return digest.digest();
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The jar or folder that a class was loaded from. */
    public static Path home(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A folder with all that is in it. Links are not followed. */
    public static void delete(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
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
