package fathom.bot.world;

import java.util.Arrays;

/** Which team has been where, over blocks of 4 x 4 tiles and far longer than single dragons are remembered. */
public final class Control {
    private static final int BLOCK = 4;
    private static final int LONG_AGO = -1000;

    private final Grid grid;
    private final int columns;
    // Ours and theirs for each block in turn.
    private final int[] rounds;
    private final int[] tiles;

    Control(Grid grid) {
        this.grid = grid;
        columns = (grid.width() + BLOCK - 1) / BLOCK;
        rounds = new int[2 * columns * ((grid.height() + BLOCK - 1) / BLOCK)];
        tiles = new int[rounds.length];
        Arrays.fill(rounds, LONG_AGO);
    }

    public int blocks() {
        return rounds.length / 2;
    }

    /** When a head of that team was last placed in a block. */
    public int round(boolean friend, int block) {
        return rounds[slot(friend, block)];
    }

    /** Where in the block that was, or else its middle. */
    public int tile(boolean friend, int block) {
        if (round(friend, block) != LONG_AGO) {
            return tiles[slot(friend, block)];
        }
        int x = Math.min(grid.width() - 1, block % columns * BLOCK + BLOCK / 2);
        int y = Math.min(grid.height() - 1, block / columns * BLOCK + BLOCK / 2);
        return grid.torus().tile(x, y);
    }

    void note(boolean friend, Contact contact) {
        int slot = slot(friend, grid.y(contact.head()) / BLOCK * columns + grid.x(contact.head()) / BLOCK);
        if (contact.round() > rounds[slot]) {
            rounds[slot] = contact.round();
            tiles[slot] = contact.head();
        }
    }

    private static int slot(boolean friend, int block) {
        return 2 * block + (friend ? 0 : 1);
    }
}
