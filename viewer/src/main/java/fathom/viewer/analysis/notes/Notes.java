package fathom.viewer.analysis.notes;

import fathom.engine.timeline.Timeline;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Fathom keeps beside a replay.
 *
 * @param fork null unless the game is one
 */
public record Notes(@Nullable Origin fork, List<Overridden> overrides, List<Bookmark> bookmarks) {
    public static final Notes NONE = new Notes(null, List.of(), List.of());

    /** A turn on which a fork or a person played in the bot's place. */
    public record Overridden(int round, int dragon, String action) {}

    public Notes {
        overrides = List.copyOf(overrides);
        bookmarks = List.copyOf(bookmarks);
    }

    /** With the overrides that a game now has. */
    public Notes of(Timeline timeline) {
        List<Overridden> turns = timeline.overridden().stream()
                .sorted()
                .map(turn -> new Overridden(
                        timeline.roundOf(timeline.turnStart(turn)),
                        timeline.turnDragon(turn),
                        timeline.action(turn).toString()))
                .toList();
        return new Notes(fork, turns, bookmarks);
    }

    public Notes from(Origin origin) {
        return new Notes(origin, overrides, bookmarks);
    }

    /** Bookmarks are kept in the order of the game. */
    public Notes with(Bookmark added) {
        return new Notes(
                fork,
                overrides,
                Stream.concat(bookmarks.stream(), Stream.of(added))
                        .distinct()
                        .sorted(Comparator.comparingInt(Bookmark::moment))
                        .toList());
    }

    public Notes without(Bookmark removed) {
        return new Notes(
                fork,
                overrides,
                bookmarks.stream().filter(each -> !each.equals(removed)).toList());
    }
}
