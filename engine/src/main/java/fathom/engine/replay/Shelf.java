package fathom.engine.replay;

import fathom.engine.io.Cancel;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Lists the replays in a folder or a zip, and in the folders within it. */
public final class Shelf {
    public static final String NOTES_ENDING = ".notes.json";

    private static final int DEEPEST = 6;
    private static final int MOST_FILES = 200_000;
    // Such as game.replay and game.replay.gz, but not what Fathom keeps beside them.
    private static final Pattern REPLAY = Pattern.compile("(?is)[^.].*\\.replay(\\.(?!traces$|json$|part$)\\w+)*");

    private Shelf() {}

    public static boolean isOne(Path path) {
        return Files.isDirectory(path)
                || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** Where a replay's notes are kept, whether or not it has any. */
    public static Path notesBeside(Path replay) {
        return replay.resolveSibling(name(replay).replaceFirst("\\.replay(\\.gz)?$", "") + NOTES_ENDING);
    }

    /** In order of name. */
    public static List<Item> list(Path shelf) {
        try {
            if (Files.isDirectory(shelf)) {
                return list(shelf, shelf, false);
            }
            try (FileSystem zip = FileSystems.newFileSystem(shelf)) {
                return list(shelf, zip.getPath("/"), true);
            }
        } catch (IOException e) {
            throw InputException.of(shelf, e);
        } catch (ProviderNotFoundException e) {
            throw new InputException(shelf + ": not a folder or a zip", e);
        }
    }

    private static List<Item> list(Path shelf, Path root, boolean zipped) throws IOException {
        Lister lister = new Lister(root);
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, lister);
        return lister.stamps.keySet().stream()
                .filter(file ->
                        REPLAY.matcher(name(file)).matches() && !name(file).endsWith(NOTES_ENDING))
                .map(file -> new Item(
                        shelf,
                        zipped,
                        root.relativize(file).toString(),
                        lister.stamps.get(file) + " " + lister.stamps.getOrDefault(notesBeside(file), "")))
                .sorted(Comparator.comparing(Item::name))
                .toList();
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static final class Lister extends SimpleFileVisitor<Path> {
        final Map<Path, String> stamps = new HashMap<>();
        private final Path root;

        Lister(Path root) {
            this.root = root;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
            Cancel.check();
            boolean hidden = !folder.equals(root) && name(folder).startsWith(".");
            return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes about) throws IOException {
            if (about.isRegularFile()) {
                stamps.put(file, about.size() + "@" + about.lastModifiedTime().toMillis());
            }
            if (stamps.size() > MOST_FILES) {
                throw new IOException("it has more than " + MOST_FILES + " files; name the folder of the replays");
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
            return file.equals(root) ? super.visitFileFailed(file, failure) : FileVisitResult.CONTINUE;
        }
    }
}
