package fathom.engine.api;

import java.util.Arrays;

/** An observation that a host fills in again for every turn, so that playing allocates nothing. */
public final class ObservationBuffer implements Observation {
    private static final int HEAD_FLAG = 4;
    private static final int TEAM_B_FLAG = 8;

    private int id;
    private Team team = Team.A;
    private Torus torus = new Torus(SIDE, SIDE);
    private int unitLimit;
    private int round;
    private Direction facing = Direction.N;
    private int length;
    private int unitCount;
    private long[] messages = new long[16];
    private int messageCount;
    private boolean hasEchoes;
    private final int[] echoes = new int[Echo.ALL.size()];
    private final int[] tiles = new int[CELLS];
    private final int[] countdowns = new int[CELLS];
    private long pearls;
    private int[] northEdges = new int[(SIDE + 1) * (SIDE + 1)];
    private int[] westEdges = northEdges;
    private int corner;
    private int stride = SIDE + 1;
    private int[] segments = new int[3 * CELLS];
    private int segmentCount;

    /** Sets what the init block says. */
    public void identify(int dragon, Team side, Torus board, int limit) {
        id = dragon;
        team = side;
        torus = board;
        unitLimit = limit;
    }

    /** Starts a round block, with no messages, echoes or segments. */
    public void begin(int number, Direction heading, int segmentsLong, int units) {
        round = number;
        facing = heading;
        length = segmentsLong;
        unitCount = units;
        messageCount = 0;
        segmentCount = 0;
        hasEchoes = false;
    }

    public void addMessage(long value) {
        if (messageCount == messages.length) {
            messages = Arrays.copyOf(messages, 2 * messageCount);
        }
        messages[messageCount++] = value;
    }

    /** Sets one of the counts. A block that has any has them all. */
    public void setEchoes(Echo kind, int count) {
        hasEchoes = true;
        echoes[kind.ordinal()] = count;
    }

    public void setCell(int cell, int tile, int pearlIn) {
        tiles[cell] = tile;
        countdowns[cell] = pearlIn;
    }

    /** Bit n says that cell n has a pearl. */
    public void setPearls(long cells) {
        pearls = cells;
    }

    /**
     * Points the window at the north and west edges of a grid of tiles, which reaches at least one row and column beyond
     * it. Edges never change in a game, so they are not copied.
     *
     * @param first the index of the window's top-left tile
     * @param rowLength how far apart the grid's rows are
     */
    public void setEdges(int[] north, int[] west, int first, int rowLength) {
        northEdges = north;
        westEdges = west;
        corner = first;
        stride = rowLength;
    }

    public void addSegment(Team side, int dragon, int tile, Direction heading, boolean head) {
        int at = 3 * segmentCount++;
        if (at == segments.length) {
            segments = Arrays.copyOf(segments, 2 * at);
        }
        segments[at] = dragon;
        segments[at + 1] = tile;
        segments[at + 2] = heading.ordinal() | (head ? HEAD_FLAG : 0) | (side == Team.B ? TEAM_B_FLAG : 0);
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public Team team() {
        return team;
    }

    @Override
    public Torus torus() {
        return torus;
    }

    @Override
    public int unitLimit() {
        return unitLimit;
    }

    @Override
    public int round() {
        return round;
    }

    @Override
    public Direction facing() {
        return facing;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public int unitCount() {
        return unitCount;
    }

    @Override
    public int messageCount() {
        return messageCount;
    }

    @Override
    public long message(int index) {
        return messages[index];
    }

    @Override
    public boolean hasEchoes() {
        return hasEchoes;
    }

    @Override
    public int echoes(Echo kind) {
        return hasEchoes ? echoes[kind.ordinal()] : 0;
    }

    @Override
    public int tile(int cell) {
        return tiles[cell];
    }

    @Override
    public boolean hasPearl(int cell) {
        return (pearls >>> cell & 1) != 0;
    }

    @Override
    public int pearlIn(int cell) {
        return countdowns[cell];
    }

    @Override
    public int edge(int cell, Direction side) {
        int at = corner + cell / SIDE * stride + cell % SIDE;
        return switch (side) {
            case N -> northEdges[at];
            case S -> northEdges[at + stride];
            case W -> westEdges[at];
            case E -> westEdges[at + 1];
        };
    }

    @Override
    public int segmentCount() {
        return segmentCount;
    }

    @Override
    public int segmentDragon(int segment) {
        return segments[3 * segment];
    }

    @Override
    public Team segmentTeam(int segment) {
        return (segments[3 * segment + 2] & TEAM_B_FLAG) == 0 ? Team.A : Team.B;
    }

    @Override
    public int segmentTile(int segment) {
        return segments[3 * segment + 1];
    }

    @Override
    public Direction segmentFacing(int segment) {
        return Direction.of(segments[3 * segment + 2] & 3);
    }

    @Override
    public boolean segmentIsHead(int segment) {
        return (segments[3 * segment + 2] & HEAD_FLAG) != 0;
    }
}
