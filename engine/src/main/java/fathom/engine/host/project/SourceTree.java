package fathom.engine.host.project;

import fathom.engine.io.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lists what a bot is built from. Names are relative to its folder, with {@code /} between their parts. */
final class SourceTree {
    // Bounds the search of a folder that was named by mistake, such as a home.
    private static final int MOST_ENTRIES = 200_000;
    private static final Pattern HEADER = Pattern.compile(".*\\.(h|hh|hpp|hxx|h\\+\\+|inc|inl|ipp|tpp|def)");
    private static final Pattern INCLUDE =
            Pattern.compile("#[ \\t]*(?:include|embed)[ \\t]*[\"<]([^\">\\p{Cntrl}*?|<:]+)[\">]");

    private SourceTree() {}

    /** Every file, in order of name, leaving out the folders that are skipped and following no link to a folder. */
    static List<String> names(Path root, Predicate<Path> skipped) {
        List<String> names = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(root));
        for (int entries = 0; !folders.isEmpty(); ) {
            File[] files = folders.remove().toFile().listFiles();
            for (File file : files == null ? new File[0] : files) {
                if (++entries > MOST_ENTRIES) {
                    throw new InputException(root + ": it holds more than 200,000 files, so it is no bot's folder");
                }
                Path path = file.toPath();
                if (file.isFile()) {
                    names.add(name(root, path));
                } else if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && !skipped.test(path)) {
                    folders.add(path);
                }
            }
        }
        Collections.sort(names);
        return names;
    }

    static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    /**
     * The sources with all that they may read: whatever they include by name, wherever it is, and every other header
     * in the folder, since a macro can name one.
     */
    static List<String> withHeaders(Path root, List<String> sources, List<String> all) {
        Set<String> found = new TreeSet<>(sources);
        all.stream()
                .filter(name -> HEADER.matcher(name).matches() && !("/" + name).contains("/."))
                .forEach(found::add);
        Deque<String> unread = new ArrayDeque<>(found);
        while (!unread.isEmpty()) {
            Path file = root.resolve(unread.remove());
            for (Matcher include = INCLUDE.matcher(text(file)); include.find(); ) {
                for (Path header : List.of(file.resolveSibling(include.group(1)), root.resolve(include.group(1)))) {
                    if (Files.isRegularFile(header) && found.add(name(root, header))) {
                        unread.add(name(root, header));
                    }
                }
            }
        }
        return List.copyOf(found);
    }

    private static String text(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            // An editor may be replacing it. If it stays unreadable, the build says so.
            return "";
        }
    }

    private static String name(Path root, Path file) {
        return root.relativize(file.normalize()).toString().replace(File.separatorChar, '/');
    }
}
