package fathom.engine.host;

import fathom.engine.io.Home;
import fathom.engine.io.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The builds of users' bots that Fathom has run: a folder for each, which never changes but for the dates of two empty
 * files. Any number of threads and processes may share it.
 */
public final class Builds {
    /** Of one bot, both of those that played and of those that only explained, so that editing never costs the first. */
    public static final int MOST_OF_A_KIND = 20;

    private static final int MOST_BUILDS = 400;
    private static final long MOST_BYTES = 1L << 30;
    private static final String VERSION = "1";
    private static final String ABOUT = "build.properties";
    private static final String FILES = "files";
    private static final String USED = "used";
    private static final String PLAYED = "played";
    private static final String PREVIOUS = "previous";
    private static final Pattern NAME = Pattern.compile("(.*?)@([0-9a-f]{8}|played|previous)(?::(.*))?");
    // What this process has played with, and may still be playing with.
    private static final Set<String> PLAYING = ConcurrentHashMap.newKeySet();
    private static final Set<String> WARNED = ConcurrentHashMap.newKeySet();

    private final Path folder;

    public Builds(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    public static Builds ofUser() {
        return new Builds(Home.folder().resolve("builds"));
    }

    /** Whether a name is that of a kept build, and so of something that never changes. */
    public static boolean isKept(String name) {
        return NAME.matcher(name).matches() && !new File(name).exists();
    }

    /**
     * Copies a program's files, unless that build is here already. Empty for a shipped bot, and after a warning, for
     * one that cannot be kept, since that is no reason not to run it.
     *
     * @param plays whether it is about to play a game, and not just to explain one
     */
    public Optional<Build> keep(Program program, boolean plays) {
        if (!program.followsFiles()) {
            return Optional.empty();
        }
        try {
            Path home = Files.createDirectories(folder).toRealPath();
            Path last = program.files().get(program.files().size() - 1).toRealPath();
            boolean copy = last.startsWith(home);
            String id = copy ? home.relativize(last).getName(0).toString() : add(BuildFiles.of(program));
            touch(id, USED);
            if (plays) {
                PLAYING.add(id);
                touch(id, PLAYED);
            }
            prune(id);
            return read(folder.resolve(id));
        } catch (IOException e) {
            if (WARNED.add(program.name())) {
                System.err.println("warning: this build of " + program.name() + " is not kept in "
                        + InputException.of(folder, e).getMessage());
            }
            return Optional.empty();
        } catch (InputException e) {
            // Its files cannot be read, which running it will say.
            return Optional.empty();
        }
    }

    /** A name that will go on meaning what this program's does now, weights and all. Empty if it cannot be kept. */
    public Optional<String> pin(Program program) {
        Optional<String> kept = keep(program, false).map(Build::name);
        if (!(program instanceof JavaProgram java)) {
            String place = program instanceof ExternalProgram external
                    ? program.name().substring(external.plainName().length())
                    : "";
            return kept.map(name -> name + place);
        }
        JavaOptions options = java.options();
        return (java instanceof Shipped ? Optional.of(options.strip(java.name())) : kept)
                .map(bot -> options.name(bot, options.weights()));
    }

    /** The most recently used first. */
    public List<Build> all() {
        List<Build> builds = new ArrayList<>();
        try (Stream<Path> entries = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            entries.forEach(entry -> read(entry).ifPresent(builds::add));
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
        builds.sort(Comparator.comparing(Build::used).reversed());
        return builds;
    }

    /** The builds of the bot of this name, which may itself be a kept one, or have options. The newest comes first. */
    public List<Build> of(String bot) {
        Optional<Path> origin = origin(bot);
        return all().stream()
                .filter(build -> origin.equals(Optional.of(build.origin())))
                .sorted(Comparator.comparing(Build::kept).reversed())
                .toList();
    }

    /** Its builds other than the one that the name stands for now. */
    public List<Build> others(String bot) {
        Matcher kept = NAME.matcher(bot);
        String current = isKept(bot) && kept.matches()
                ? build(bot, kept.group(1), kept.group(2)).id()
                : currentId(bot);
        return of(bot).stream().filter(build -> !build.id().equals(current)).toList();
    }

    /** Drops every build of a bot. */
    public void forget(String bot) throws IOException {
        for (Build build : of(bot)) {
            delete(build);
        }
    }

    /** Drops one build, by a name that {@link #pin} gave, unless it has played a game. */
    public void discard(String pinned) {
        Matcher kept = NAME.matcher(pinned);
        Build build = kept.matches() ? read(folder.resolve(kept.group(2))).orElse(null) : null;
        try {
            if (build != null && build.played() == null) {
                delete(build);
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    /** What a name such as {@code mybot@3f9a21c4:fast} stands for. */
    Program find(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new IllegalArgumentException(name);
        }
        Program program =
                Players.at(name, build(name, parts.group(1), parts.group(2)).entry());
        if (parts.group(3) == null) {
            return program;
        }
        if (program instanceof JavaBuild java) {
            return new JavaBuild(name, java.classes(), JavaOptions.parse(parts.group(3)));
        }
        throw new InputException(name + ": only a Java bot takes a level or weights");
    }

    private Build build(String name, String bot, String which) {
        Optional<Build> found = switch (which) {
            case PLAYED ->
                of(bot).stream()
                        .filter(build -> build.played() != null)
                        .max(Comparator.comparing(build -> Objects.requireNonNull(build.played())));
            case PREVIOUS -> {
                String current = currentId(bot);
                yield of(bot).stream()
                        .filter(build -> !build.id().equals(current))
                        .max(Comparator.comparing(Build::used));
            }
            default -> read(folder.resolve(which));
        };
        return found.orElseThrow(
                () -> new InputException(name + ": no such build is kept; 'fathom builds' lists them"));
    }

    private static String currentId(String bot) {
        try {
            return BuildFiles.of(Players.find(bot)).id();
        } catch (IOException | InputException e) {
            // A bot that does not build just now is none of its builds.
            return "";
        }
    }

    /** The real path of the bot that a name leads to, or that a kept build came from. Empty for a shipped one. */
    public Optional<Path> origin(String bot) {
        Matcher kept = NAME.matcher(bot);
        if (isKept(bot) && kept.matches()) {
            return Optional.of(build(bot, kept.group(1), kept.group(2)).origin());
        }
        for (int end = bot.length(); end > 0; end = bot.lastIndexOf(':', end - 1)) {
            File file = new File(bot.substring(0, end));
            try {
                if (file.exists()) {
                    return Optional.of(BuildFiles.origin(file.toPath().toRealPath()));
                }
            } catch (IOException e) {
                throw InputException.of(file.toPath(), e);
            }
        }
        return Optional.empty();
    }

    private String add(BuildFiles files) throws IOException {
        long bytes = files.bytes();
        String id = files.id();
        if (Files.isDirectory(folder.resolve(id))) {
            return id;
        }
        Path draft = Files.createTempDirectory(folder, ".draft");
        try {
            // A compiler may still be writing, so the id is that of what was really copied.
            id = files.copyTo(draft.resolve(FILES)).id();
            Properties about = new Properties();
            about.putAll(Map.of("version", VERSION, "origin", "" + files.origin(), "entry", "" + files.entry()));
            about.put("bytes", "" + bytes);
            try (OutputStream out = Files.newOutputStream(draft.resolve(ABOUT))) {
                about.store(out, null);
            }
            Files.move(draft, folder.resolve(id), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Another thread or process may have kept the same build meanwhile.
            if (!Files.isDirectory(folder.resolve(id))) {
                throw e;
            }
        } finally {
            if (Files.exists(draft)) {
                FileTree.delete(draft);
            }
        }
        return id;
    }

    private void touch(String id, String mark) throws IOException {
        Files.setLastModifiedTime(
                Files.write(folder.resolve(id).resolve(mark), new byte[0]), FileTime.from(Instant.now()));
    }

    private void prune(String wanted) throws IOException {
        Map<List<Object>, Integer> counts = new HashMap<>();
        int builds = 0;
        long bytes = 0;
        for (Build build : all()) {
            boolean tooOld =
                    counts.merge(List.of(build.origin(), build.played() == null), 1, Integer::sum) > MOST_OF_A_KIND
                            || builds >= MOST_BUILDS
                            || bytes + build.bytes() > MOST_BYTES;
            if (tooOld && !build.id().equals(wanted) && !PLAYING.contains(build.id())) {
                delete(build);
            } else {
                builds++;
                bytes += build.bytes();
            }
        }
    }

    private void delete(Build build) throws IOException {
        // This goes first, so that half a build is never found.
        if (Files.deleteIfExists(folder.resolve(build.id()).resolve(ABOUT))) {
            FileTree.delete(folder.resolve(build.id()));
        }
    }

    /** Empty for anything but a whole build of a version that we know. */
    private static Optional<Build> read(Path place) {
        Properties about = new Properties();
        try (InputStream in = Files.newInputStream(place.resolve(ABOUT))) {
            about.load(in);
            String id = String.valueOf(place.getFileName());
            if (!VERSION.equals(about.getProperty("version")) || id.startsWith(".")) {
                return Optional.empty();
            }
            Instant kept = date(place.resolve(ABOUT)).orElseThrow(IOException::new);
            return Optional.of(new Build(
                    id,
                    Path.of(about.getProperty("origin", "")),
                    place.resolve(FILES).resolve(about.getProperty("entry", "")),
                    Long.parseLong(about.getProperty("bytes")),
                    kept,
                    date(place.resolve(USED)).orElse(kept),
                    date(place.resolve(PLAYED)).orElse(null)));
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static Optional<Instant> date(Path file) throws IOException {
        return Files.exists(file) ? Optional.of(Files.getLastModifiedTime(file).toInstant()) : Optional.empty();
    }
}
