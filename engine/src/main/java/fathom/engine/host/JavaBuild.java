package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A Java bot in a jar or a folder of classes.
 *
 * @param folder where its JVM runs
 */
record JavaBuild(String name, Path classes, JavaOptions options, Path folder) implements JavaProgram {
    private static final int DEEPEST_PACKAGE = 10;
    // Bounds the search of a folder that was named by mistake, such as a home.
    private static final int MOST_FILES = 20_000;

    JavaBuild(String name, Path classes, JavaOptions options) {
        this(name, classes, options, classes.resolveSibling(""));
    }

    /** Empty if there is nothing of the kind at this path. A Maven project stands for its classes. */
    static Optional<Program> at(String name, Path path) throws IOException {
        Path built = path.resolve("target/classes");
        Path classes = (Files.isDirectory(built) ? built : path).toAbsolutePath();
        return isJar(path) || hasClasses(classes)
                ? Optional.of(new JavaBuild(name, classes, JavaOptions.NONE))
                : Optional.empty();
    }

    static boolean isJar(Path path) {
        return Files.isRegularFile(path)
                && path.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    @Override
    public List<Path> files() {
        List<Path> files = new ArrayList<>(options.files());
        files.add(classes);
        return files;
    }

    @Override
    public Supplier<Bot> load() {
        try {
            return BotLoader.load(classes, options);
        } catch (InputException e) {
            throw e.in(name);
        }
    }

    @Override
    public TunablePlayer open(Duration turnLimit) {
        return new JvmPlayer(kept(true), turnLimit);
    }

    @Override
    public Rerunner openForReruns(Duration turnLimit) {
        return new JvmRerunner(new Jvm(kept(false), turnLimit, true, null));
    }

    @Override
    public Tuning tuning() {
        try (Jvm jvm = new Jvm(kept(false), TURN_LIMIT, false, null)) {
            return Tuning.decode(jvm.request(jvm.running(), Frames.DESCRIBE, ""));
        } catch (Jvm.Failure e) {
            throw new InputException(name + ": " + e.getMessage(), e);
        }
    }

    /** A JVM loads classes as it needs them, so it runs from a copy that no recompile can touch. */
    JavaBuild kept(boolean plays) {
        return Builds.ofUser()
                .keep(this, plays)
                .map(build -> new JavaBuild(name, build.entry(), options, folder))
                .orElse(this);
    }

    private static boolean hasClasses(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> files = Files.walk(folder.toRealPath(), DEEPEST_PACKAGE)) {
            return files.limit(MOST_FILES).anyMatch(file -> file.toString().endsWith(".class"));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
