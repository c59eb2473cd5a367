package fathom.engine.api;

/**
 * All that a dragon is told on one turn: its init block and its round block. The host reuses the object, so a bot must
 * copy what it wants to remember beyond the turn.
 *
 * <p>The window is 7x7 and north-up. A <i>cell</i> is {@code row * 7 + column}, and the head is at {@link #HEAD_CELL}.
 */
public interface Observation {
    int SIDE = 2 * Rules.VISION + 1;
    int CELLS = SIDE * SIDE;
    int HEAD_CELL = CELLS / 2;

    /** The countdown of a tile that is not a bed. */
    int NO_BED = -1;

    /** The countdown of a tile whose bed a replay does not record. No bot is given this in play. */
    int UNKNOWN_BED = -2;

    int id();

    Team team();

    Torus torus();

    int unitLimit();

    int round();

    Direction facing();

    int length();

    /** The team's living dragons, this one included. */
    int unitCount();

    int messageCount();

    /** An unsigned sonar value; 0 is the oldest. */
    long message(int index);

    /** False below {@link Rules#FULL_PROTOCOL}, where every echo count reads 0. */
    boolean hasEchoes();

    /** How many of the previous turn's rays hit this kind of thing. */
    int echoes(Echo kind);

    int tile(int cell);

    boolean hasPearl(int cell);

    /** The bed's countdown, at least 1, or {@link #NO_BED}. */
    int pearlIn(int cell);

    /** The {@link Edge} at one side of a cell. */
    int edge(int cell, Direction side);

    /** Visible segments, this dragon's included. They are ordered by dragon id, then from head to tail. */
    int segmentCount();

    int segmentDragon(int segment);

    Team segmentTeam(int segment);

    int segmentTile(int segment);

    /** A head's facing, or the way from any other segment towards the head. */
    Direction segmentFacing(int segment);

    boolean segmentIsHead(int segment);

    default int head() {
        return tile(HEAD_CELL);
    }
}
