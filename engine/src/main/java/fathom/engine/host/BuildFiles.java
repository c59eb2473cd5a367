package fathom.engine.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files of one build, and the folder that holds them all.
 *
 * @param entry what stands for the bot, and like each root, relative to the base
 */
record BuildFiles(Path origin, Path base, Path entry, List<Path> roots) {
    static final int MOST_FILES = 20_000;
    private static final long MOST_BYTES = 128L << 20;
    private static final int ID_BYTES = 4;
    private static final Path CLASSES = Path.of("target", "classes");

    /** A Java bot's level and weights are no part of its build. */
    static BuildFiles of(Program program) throws IOException {
        Path entry =
                (program instanceof JavaBuild java ? java.classes() : ((ExternalProgram) program).path()).toRealPath();
        List<Path> roots = new ArrayList<>();
        for (Path root : program instanceof JavaBuild ? List.of(entry) : program.files()) {
            roots.add(root.toRealPath());
        }
        Path origin = origin(entry);
        if (Files.isDirectory(entry)
                && !entry.equals(roots.get(0))
                && !roots.get(0).startsWith(entry)) {
            // The folder only links to the bot.
            entry = roots.get(0);
        }
        Path base = entry.resolveSibling("");
        for (Path root : roots) {
            while (!root.startsWith(base)) {
                base = base.resolveSibling("");
            }
        }
        return new BuildFiles(
                origin,
                base,
                base.relativize(entry),
                roots.stream().map(base::relativize).toList());
    }

    /** A Maven project and its classes are one bot. */
    static Path origin(Path real) {
        return real.endsWith(CLASSES) ? real.resolve("../..").normalize() : real;
    }

    /** The plain files under some roots. More than {@link #MOST_FILES} under one are cut off just past that. */
    static List<Path> under(List<Path> roots) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path root : roots) {
            try (Stream<Path> all = Files.walk(root.toRealPath())) {
                all.filter(Files::isRegularFile).limit(MOST_FILES + 1).sorted().forEach(files::add);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
        return files;
    }

    /** Its size, which is a failure if it is too large to keep. */
    long bytes() throws IOException {
        List<Path> files = under(places());
        long bytes = 0;
        for (Path file : files) {
            bytes += Files.size(file);
        }
        if (files.size() > MOST_FILES || bytes > MOST_BYTES) {
            throw new IOException("it has more than " + MOST_FILES + " files or " + (MOST_BYTES >> 20) + " MiB");
        }
        return bytes;
    }

    String id() {
        byte[] digest = FileTree.digest(places());
        String all = origin + "\0" + roots + "\0" + HexFormat.of().formatHex(digest);
        return HexFormat.of().formatHex(FileTree.sha256().digest(all.getBytes(StandardCharsets.UTF_8)), 0, ID_BYTES);
    }

    BuildFiles copyTo(Path folder) throws IOException {
        for (Path file : under(places())) {
            Path copy = folder.resolve(base.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
        }
        return new BuildFiles(origin, folder, entry, roots);
    }

    private List<Path> places() {
        return roots.stream().map(base::resolve).toList();
    }
}
