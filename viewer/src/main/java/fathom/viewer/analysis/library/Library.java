package fathom.viewer.analysis.library;

import fathom.engine.io.Cancel;
import fathom.engine.replay.Item;
import fathom.engine.replay.ReplayReader;
import fathom.engine.replay.Shelf;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.notes.NotesFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The games in a folder or a zip. Each file is read once, until it changes. It belongs to one thread at a time. */
public final class Library {
    private static final long REPORT_GAP_NANOS = 500_000_000;

    /** @param game null if the file cannot be read, and {@code fault} then says why */
    public record Entry(Item item, @Nullable Digest game, String fault) {}

    /** @param entries those read so far, in order of name */
    public record Progress(List<Entry> entries, int total) {
        public boolean isWhole() {
            return entries.size() == total;
        }
    }

    private final Path shelf;
    private final DigestCache cache;
    private final Map<Item, Entry> known = new HashMap<>();
    private @Nullable List<Item> listed;

    public Library(Path shelf) {
        this.shelf = shelf;
        cache = new DigestCache(shelf);
    }

    /** Reads it all. */
    public static List<Entry> read(Path shelf) {
        Library library = new Library(shelf);
        library.refresh(progress -> {});
        return library.progress().entries();
    }

    /** Reads what is new or changed, and can be cancelled. {@code report} is told on this thread, unless nothing is. */
    public void refresh(Consumer<Progress> report) {
        List<Item> items = Shelf.list(shelf);
        if (items.equals(listed) && known.size() == items.size()) {
            return;
        }
        if (listed == null) {
            cache.read(items).forEach((item, game) -> known.put(item, new Entry(item, game, "")));
        }
        listed = items;
        known.keySet().retainAll(new HashSet<>(items));
        List<Item> unread =
                items.stream().filter(item -> !known.containsKey(item)).toList();
        long[] reported = {System.nanoTime() - REPORT_GAP_NANOS};
        Crowd.inOrder(unread, Library::read, entry -> {
            known.put(entry.item(), entry);
            if (System.nanoTime() - reported[0] >= REPORT_GAP_NANOS) {
                reported[0] = System.nanoTime();
                report.accept(progress());
            }
        });
        report.accept(progress());
        if (unread.stream()
                .anyMatch(item -> Objects.requireNonNull(known.get(item)).game() != null)) {
            cache.write(progress().entries());
        }
    }

    /** Drops what is kept on disk about this library. */
    public void forget() {
        cache.delete();
    }

    private Progress progress() {
        List<Item> items = Objects.requireNonNull(listed);
        List<Entry> entries = new ArrayList<>();
        items.stream().filter(known::containsKey).forEach(item -> entries.add(known.get(item)));
        return new Progress(List.copyOf(entries), items.size());
    }

    private static Entry read(Item item) {
        try {
            Digest game = item.read(file -> Digest.of(
                    ReplayReader.timeline(file, done -> {}),
                    NotesFile.origin(file).isPresent()));
            return new Entry(item, game, "");
        } catch (RuntimeException | OutOfMemoryError e) {
            Cancel.check();
            return new Entry(item, null, Failures.describe(e).replace(item.place() + ": ", ""));
        }
    }
}
