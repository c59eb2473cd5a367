package fathom.engine.api.trace;

import fathom.engine.api.Direction;
import fathom.engine.api.Team;

/** Something that a dragon holds true, in a form that can be checked against the real board. */
public sealed interface Belief extends Item {
    Source source();

    @Override
    default Kind kind() {
        return Kind.BELIEF;
    }

    /** What lies at one side of a tile, as a {@link fathom.engine.api.Edge} number. */
    record Edge(int tile, Direction side, int edge, Source source) implements Belief {}

    /** The portal at this side of this tile comes out on {@code landing}. */
    record PortalPair(int tile, Direction side, int landing, Source source) implements Belief {}

    /** Whether a tile is a bed. */
    record Bed(int tile, boolean isBed, Source source) implements Belief {}

    /** What a bed's countdown reads now. */
    record Countdown(int tile, int rounds, Source source) implements Belief {}

    /** How likely a tile is to hold a pearl now. */
    record Pearl(int tile, double probability, Source source) implements Belief {}

    record Head(int dragon, Team team, int tile, Source source) implements Belief {}

    /** @param atLeast whether this is only a lower bound, as when the body left the view */
    record Length(int dragon, int length, boolean atLeast, Source source) implements Belief {}

    record Dead(int dragon, Source source) implements Belief {}
}
