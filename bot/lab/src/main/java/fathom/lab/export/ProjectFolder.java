package fathom.lab.export;

import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The folder that an export goes in. Only the C that an earlier export wrote is ever replaced. */
final class ProjectFolder {
    static final int MOST_ZIP_BYTES = 4_000_000;

    private static final String SOURCE = "main.c";
    private static final String MANIFEST = "bot.toml";
    private static final String MARK = "Written by 'fathom export'";
    private static final String HEADING = "/* " + MARK + ", format 1. Edit the Java and export again.\n"
            + "   It includes parts of TeaVM, under the Apache License 2.0. */\n";
    private static final String SETTINGS = "# " + MARK + ".\n[project]\nlanguage = \"c\"\ninclude = [\"main.c\"]\n";

    private final Path folder;

    /** A folder that holds something else is an {@link InputException}. */
    ProjectFolder(Path folder) {
        this.folder = folder;
        try {
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new InputException(folder + ": not a folder");
            }
            if (Files.exists(folder) && !isEmpty() && !isExport()) {
                throw new InputException(folder + ": holds files and is not an earlier export; name a new folder");
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    /** Returns the size of the zip that would be submitted. */
    int write(String source) {
        Map<String, byte[]> files = new TreeMap<>(Map.of(
                SOURCE, (HEADING + source).getBytes(StandardCharsets.UTF_8),
                MANIFEST, SETTINGS.getBytes(StandardCharsets.UTF_8)));
        int zipBytes = zipBytes(files);
        if (zipBytes > MOST_ZIP_BYTES) {
            throw new InputException(folder + ": the export would zip to " + zipBytes + " bytes, and the contest takes "
                    + MOST_ZIP_BYTES + "; leave some resources out of the bot");
        }
        // Its user may have added settings of their own.
        if (Files.exists(folder.resolve(MANIFEST))) {
            files.remove(MANIFEST);
        }
        files.forEach((name, bytes) -> AtomicFiles.write(folder.resolve(name), out -> out.write(bytes)));
        return zipBytes;
    }

    private boolean isEmpty() throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.allMatch(entry -> String.valueOf(entry.getFileName()).startsWith("."));
        }
    }

    private boolean isExport() throws IOException {
        boolean found = false;
        for (String name : List.of(SOURCE, MANIFEST)) {
            if (Files.exists(folder.resolve(name))) {
                try (InputStream in = Files.newInputStream(folder.resolve(name))) {
                    if (!new String(in.readNBytes(HEADING.length()), StandardCharsets.UTF_8).contains(MARK)) {
                        return false;
                    }
                }
                found = true;
            }
        }
        return found;
    }

    private static int zipBytes(Map<String, byte[]> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.size();
    }
}
