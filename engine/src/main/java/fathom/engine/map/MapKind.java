package fathom.engine.map;

import java.util.Locale;

/** The classes of generated map. A change to a bot often helps on one and hurts on another. */
public enum MapKind {
    /** Open water with a few stray walls. */
    OPEN,
    /** Walled coves with beds inside. */
    COVES,
    /** Broken rings round a rich centre. */
    RINGS,
    /** A grid of rooms joined by doors. */
    ROOMS,
    /** A maze with loops, and sometimes open water at its sides. */
    MAZE,
    /** Dead-end lanes, one tile wide, with fast beds at the far end. */
    LANES,
    /** A few beds that spawn every round. */
    FOUNTAINS,
    /** Sealed rooms of food that only portals lead into. */
    VAULTS;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
