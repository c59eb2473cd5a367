package fathom.bot.world;

/**
 * The whole team's picture of where each side has been lately, as a bit for each of 8 x 5 sectors. Within an
 * <i>epoch</i> bits are only ever set, so reports can be merged and passed on without any of them going stale.
 */
public final class Territory {
    private static final int COLUMNS = 8;
    private static final int ROWS = 5;
    private static final int SECTORS = COLUMNS * ROWS;
    // The last of a game's epochs still fits the four bits that a report has for it.
    private static final int EPOCH_ROUNDS = 32;

    private final Grid grid;
    // Ours, then theirs.
    private final long[] current = new long[2];
    private final long[] previous = new long[2];
    private int epoch;

    Territory(Grid grid) {
        this.grid = grid;
    }

    /** Whether a head of that team was placed in a tile's sector in this epoch or the last. */
    public boolean hasBeen(boolean friend, int tile) {
        return ((current[side(friend)] | previous[side(friend)]) >>> grid.sector(tile, COLUMNS, ROWS) & 1) != 0;
    }

    /** The sectors of this epoch, under its number. */
    public long report(boolean friend) {
        return (long) epoch << SECTORS | current[side(friend)];
    }

    public void hear(boolean friend, long report) {
        if (report >>> SECTORS == epoch) {
            current[side(friend)] |= report & ((1L << SECTORS) - 1);
        }
    }

    void begin(int round) {
        if (round / EPOCH_ROUNDS != epoch) {
            epoch = round / EPOCH_ROUNDS;
            for (int side = 0; side < 2; side++) {
                previous[side] = current[side];
                current[side] = 0;
            }
        }
    }

    void note(boolean friend, Contact contact) {
        if (contact.round() / EPOCH_ROUNDS == epoch) {
            current[side(friend)] |= 1L << grid.sector(contact.head(), COLUMNS, ROWS);
        }
    }

    private static int side(boolean friend) {
        return friend ? 0 : 1;
    }
}
