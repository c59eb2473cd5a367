package fathom.viewer.paint;

import java.util.EnumSet;
import java.util.List;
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
    MINIMAP,
    /** The candidates that the focused dragon's bot weighed. */
    MOVES,
    /** The grade of each of its landings. */
    TIERS,
    /** Who can truly hit its head, or with {@link #ALL}, any head. */
    STRIKES,
    /** What is true of each of its landings. */
    LANDINGS,
    /** Its beliefs in place of the truth. */
    BELIEFS,
    /** Its beliefs against the truth. */
    DIFFERENCE,
    /** What its whole team believes. */
    TEAM,
    /** Every mark in its trace. */
    MARKS,
    /** Lines to where its teammates' plans lead. */
    TARGETS;

    public static final Set<Overlay> DEFAULTS = Set.of(SONAR, INDICATOR, DOT, LINE, MINIMAP, MOVES, TIERS, STRIKES);

    /** Those that show one dragon's turn, and so need a focus. */
    public static final Set<Overlay> THOUGHTS = Set.of(MOVES, TIERS, LANDINGS, BELIEFS, DIFFERENCE, MARKS);

    /** Other ways of seeing the world than as it is. Only one can be on. */
    public static final List<Overlay> WORLDS = List.of(VIEW, BELIEFS, DIFFERENCE, TEAM);

    /** Those that belong to a line of inquiry, and so are not remembered for the next game. */
    public static final Set<Overlay> PASSING = Set.of(BELIEFS, DIFFERENCE, TEAM, LANDINGS, MARKS, TARGETS);

    /** Names that are not an overlay's are passed over. */
    public static Set<Overlay> named(List<String> names) {
        Set<Overlay> chosen = EnumSet.allOf(Overlay.class);
        chosen.removeIf(overlay -> names.stream().noneMatch(overlay.name()::equalsIgnoreCase));
        return chosen;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
