package fathom.viewer.paint;

import java.util.Locale;
import java.util.Set;

/** What can be switched on over the board. */
public enum Overlay {
    SONAR,
    INDICATOR,
    DOT,
    LINE,
    /** The focused dragon's 7x7 view, with fog outside it. */
    VIEW,
    /** Shows the other overlays for every dragon, not only the focused one. */
    ALL,
    MINIMAP;

    public static final Set<Overlay> DEFAULTS = Set.of(SONAR, INDICATOR, DOT, LINE, MINIMAP);

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
