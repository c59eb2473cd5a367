package fathom.bot.world;

import java.util.Arrays;

/**
 * The <i>lanes</i>: branches one tile wide, in which a dragon cannot turn. They are what comes off when tiles with a
 * single way on are peeled away, again and again. An unpaired portal counts as a way on.
 */
public final class DeadEnds {
    private static final byte SEALED = 5;

    private final Grid grid;
    private final Terrain terrain;
    // 0 for a tile in no lane, and otherwise 1 + the side that leads out.
    private final byte[] exits;

    DeadEnds(Grid grid, Terrain terrain) {
        this.grid = grid;
        this.terrain = terrain;
        exits = new byte[grid.tiles()];
    }

    public boolean contains(int tile) {
        return exits[tile] != 0;
    }

    /** Whether a step that arrives on this tile with this heading goes deeper into a lane. */
    public boolean leadsIn(int tile, int side) {
        return exits[tile] == 1 + (side ^ 2);
    }

    void peel(int start) {
        int tile = start;
        while (tile >= 0 && exits[tile] == 0) {
            int ways = 0;
            int exit = 0;
            for (int side = 0; side < 4; side++) {
                int to = terrain.landing(tile, side);
                if (to == Terrain.UNPAIRED || (to >= 0 && exits[to] == 0)) {
                    ways++;
                    exit = side;
                }
            }
            if (ways > 1) {
                return;
            }
            exits[tile] = ways == 0 ? SEALED : (byte) (1 + exit);
            tile = ways == 0 ? Grid.NOWHERE : terrain.landing(tile, exit);
        }
    }

    void rebuild() {
        Arrays.fill(exits, (byte) 0);
        for (int tile = 0; tile < grid.tiles(); tile++) {
            peel(tile);
        }
    }
}
