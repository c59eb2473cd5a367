package fathom.viewer.analysis.library;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.host.FileTree;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.Home;
import fathom.engine.io.InputException;
import fathom.engine.replay.Item;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One library's digests, kept in the settings folder. Only speed depends on it, so no fault of it is an error. */
final class DigestCache {
    // This changes with the digest, and with how any of it is worked out.
    private static final int VERSION = 1;
    private static final int MOST_LIBRARIES = 50;

    /** @param games by name and stamp */
    record Stored(int version, Map<String, Digest> games) {}

    private final Path file;

    DigestCache(Path shelf) {
        byte[] place = shelf.toAbsolutePath().normalize().toString().getBytes(StandardCharsets.UTF_8);
        String name = HexFormat.of().formatHex(FileTree.sha256().digest(place), 0, Long.BYTES);
        file = Home.folder().resolve("library").resolve(name + ".json");
    }

    Map<Item, Digest> read(List<Item> items) {
        if (!Files.isRegularFile(file)) {
            return Map.of();
        }
        try {
            Stored stored = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                    .readValue(file.toFile(), Stored.class);
            Map<Item, Digest> found = new HashMap<>();
            for (Item item : stored != null && stored.version() == VERSION ? items : List.<Item>of()) {
                Digest game = stored.games().get(key(item));
                if (game != null) {
                    found.put(item, game);
                }
            }
            return found;
        } catch (IOException e) {
            return Map.of();
        }
    }

    void write(List<Library.Entry> entries) {
        Map<String, Digest> games = new HashMap<>();
        for (Library.Entry entry : entries) {
            if (entry.game() != null) {
                games.put(key(entry.item()), entry.game());
            }
        }
        try {
            AtomicFiles.write(file, out -> out.write(new ObjectMapper().writeValueAsBytes(new Stored(VERSION, games))));
        } catch (InputException e) {
            return;
        }
        Arrays.stream(Objects.requireNonNullElse(
                        file.resolveSibling("").toFile().listFiles(), new File[0]))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(MOST_LIBRARIES)
                .forEach(File::delete);
    }

    void delete() {
        file.toFile().delete();
    }

    private static String key(Item item) {
        return item.name() + " " + item.stamp();
    }
}
