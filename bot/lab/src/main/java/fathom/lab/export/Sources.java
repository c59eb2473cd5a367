package fathom.lab.export;

import fathom.engine.host.FileTree;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The sources of a Maven project. Only its classes are exported, and an old build must not be entered by mistake. */
final class Sources {
    private Sources() {}

    /** The source that was changed last, if that was after the last class was compiled. */
    static Optional<Path> editedSince(Path classes) {
        Path sources = classes.resolve("../../src/main/java").normalize();
        if (!classes.endsWith("target/classes") || !Files.isDirectory(sources)) {
            return Optional.empty();
        }
        NavigableMap<FileTime, Path> compiled = byTime(classes, ".class");
        return Optional.ofNullable(byTime(sources, ".java").lastEntry())
                .filter(edit -> compiled.ceilingKey(edit.getKey()) == null)
                .map(edit -> edit.getValue());
    }

    private static NavigableMap<FileTime, Path> byTime(Path folder, String ending) {
        NavigableMap<FileTime, Path> files = new TreeMap<>();
        try {
            FileTree.visit(folder, (name, file) -> {
                if (name.endsWith(ending)) {
                    files.put(Files.getLastModifiedTime(file), file);
                }
            });
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
        return files;
    }
}
