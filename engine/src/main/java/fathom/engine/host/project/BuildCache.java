package fathom.engine.host.project;

import fathom.engine.host.FileTree;
import fathom.engine.host.process.Scratch;
import fathom.engine.io.Cancel;
import fathom.engine.io.Home;
import fathom.engine.io.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/**
 * Keeps each build in a folder of its own, named by what went into it. A build never changes, so a game under way keeps
 * its bot through any edit, and going back to earlier code compiles nothing.
 */
final class BuildCache {
    /** Fills an empty folder, or throws. */
    interface Recipe {
        void make(Path folder) throws IOException;
    }

    private static final int KEPT = 200;
    private static final int KEY_BYTES = 12;
    private static final Duration IN_USE = Duration.ofDays(1);
    private static final Map<String, ReentrantLock> LOCKS = new ConcurrentHashMap<>();

    private BuildCache() {}

    /** @param how all that decides the result, apart from the files */
    static Path build(Path root, List<String> names, List<String> how, Recipe recipe) {
        while (true) {
            String key = key(root, names, how);
            Path built = Home.folder().toAbsolutePath().resolve("compiled").resolve(key);
            BooleanSupplier unchanged = () -> key.equals(key(root, names, how));
            ReentrantLock lock = LOCKS.computeIfAbsent(key, unused -> new ReentrantLock());
            if (Cancel.holding(lock, () -> ensure(built, recipe, unchanged))) {
                return built;
            }
        }
    }

    static void copy(Path root, List<String> names, Path to) throws IOException {
        for (String name : names) {
            Files.createDirectories(to.resolve(name).resolveSibling(""));
            Files.write(to.resolve(name), Files.readAllBytes(root.resolve(name)));
        }
    }

    /** Returns false if a file was edited during the build, which then belongs to neither version. */
    private static boolean ensure(Path built, Recipe recipe, BooleanSupplier unchanged) {
        try {
            if (!Files.isDirectory(built)) {
                Path cache = Files.createDirectories(built.resolveSibling(""));
                Path draft = Files.createTempDirectory(cache, "draft");
                try {
                    recipe.make(draft);
                    if (!unchanged.getAsBoolean()) {
                        return false;
                    }
                    // It fails only if another Fathom has just made the same build.
                    draft.toFile().renameTo(built.toFile());
                } finally {
                    Scratch.remove(draft);
                }
                prune(cache);
            }
            Files.setLastModifiedTime(built, FileTime.from(Instant.now()));
            return true;
        } catch (IOException e) {
            throw InputException.of(built, e);
        }
    }

    private static void prune(Path cache) {
        long recent = Instant.now().minus(IN_USE).toEpochMilli();
        Arrays.stream(Objects.requireNonNullElse(cache.toFile().listFiles(), new File[0]))
                .map(build -> Map.entry(build.lastModified(), build))
                .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                .skip(KEPT)
                .filter(build -> build.getKey() < recent)
                .forEach(build -> Scratch.remove(build.getValue().toPath()));
    }

    private static String key(Path root, List<String> names, List<String> how) {
        MessageDigest digest = FileTree.sha256();
        digest.update(FileTree.digest(names.stream().map(root::resolve).toList()));
        digest.update((String.join("\0", how) + "\0\0" + String.join("\0", names)).getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().formatHex(digest.digest(), 0, KEY_BYTES);
    }
}
