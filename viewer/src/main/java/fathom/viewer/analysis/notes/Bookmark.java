package fathom.viewer.analysis.notes;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way of looking at one moment, and what the user wrote about it.
 *
 * @param focus a dragon's id, or {@link Board#NOBODY}
 * @param camera null if the whole board was fitted
 * @param overlays named as {@code --overlay} names them
 * @param tab the inspector's
 */
public record Bookmark(
        String text,
        int moment,
        int focus,
        @Nullable View camera,
        boolean following,
        List<String> overlays,
        String tab) {
    /** The point at the centre, in tiles, and the side of a tile on screen. */
    public record View(double x, double y, double tileSize) {}

    public Bookmark {
        overlays = List.copyOf(overlays);
    }

    public Bookmark saying(String words) {
        return new Bookmark(words, moment, focus, camera, following, overlays, tab);
    }

    public Bookmark at(int otherMoment, int dragon) {
        return new Bookmark(text, otherMoment, dragon, camera, following, overlays, tab);
    }

    boolean fits(Timeline timeline) {
        return moment >= timeline.start()
                && moment <= timeline.end()
                && focus >= Board.NOBODY
                && focus < timeline.lives().size();
    }
}
