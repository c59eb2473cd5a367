package fathom.viewer.ui.game;

import fathom.viewer.paint.Subject;
import org.jspecify.annotations.Nullable;

/**
 * Where a click on an id, a tile or a round leads.
 *
 * @param moment where to seek, or negative to stay
 * @param subject what to pin, or null to keep what is pinned
 */
public record Link(int moment, @Nullable Subject subject) {
    private static final int STAY = -1;

    public static Link to(Subject subject) {
        return new Link(STAY, subject);
    }

    public static Link dragon(int id) {
        return to(new Subject.Dragon(id));
    }

    public static Link dragonAt(int id, int moment) {
        return new Link(moment, new Subject.Dragon(id));
    }
}
