package fathom.bot.world;

/** When each tile was last in view, and which of 8 x 5 sectors the team has explored. */
public final class Coverage {
    /** The round in which a tile that was never seen was last seen. */
    public static final int NEVER = -1;

    private static final int COLUMNS = 8;
    private static final int ROWS = 5;

    private final Grid grid;
    // The round plus 1, so that a fresh array says "never".
    private final short[] seen;
    private final short[] seenInSector = new short[COLUMNS * ROWS];
    private int count;
    private int round;
    private long explored;

    Coverage(Grid grid) {
        this.grid = grid;
        seen = new short[grid.tiles()];
    }

    public int lastSeen(int tile) {
        return seen[tile] - 1;
    }

    public boolean wasSeen(int tile) {
        return seen[tile] != 0;
    }

    public boolean inView(int tile) {
        return seen[tile] == round + 1;
    }

    public int tilesSeen() {
        return count;
    }

    /** Whether half of the tile's sector was seen, by this dragon or by a teammate that said so. */
    public boolean isExplored(int tile) {
        return (explored >>> grid.sector(tile, COLUMNS, ROWS) & 1) != 0;
    }

    public long exploredSectors() {
        return explored;
    }

    public void hearExplored(long sectors) {
        explored |= sectors;
    }

    void begin(int newRound) {
        round = newRound;
    }

    void see(int tile) {
        if (seen[tile] == 0) {
            count++;
            int sector = grid.sector(tile, COLUMNS, ROWS);
            if (2 * ++seenInSector[sector] * COLUMNS * ROWS >= grid.tiles()) {
                explored |= 1L << sector;
            }
        }
        seen[tile] = (short) (round + 1);
    }
}
