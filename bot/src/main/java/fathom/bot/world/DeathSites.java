package fathom.bot.world;

import fathom.engine.api.Observation;

/** Where dragons have died, told by pearls that no bed can have put there. Such a tile is dangerous for a while. */
public final class DeathSites {
    private static final int FADE_ROUNDS = 60;

    private final Grid grid;
    // The round in which the danger will have faded.
    private final short[] safeFrom;
    private final int[] fresh = new int[Observation.CELLS];
    private int freshCount;
    private int round;

    DeathSites(Grid grid) {
        this.grid = grid;
        safeFrom = new short[grid.tiles()];
    }

    /** 1 at a death, falling to 0. */
    public double danger(int tile) {
        return safeFrom[tile] <= round ? 0 : (double) (safeFrom[tile] - round) / FADE_ROUNDS;
    }

    public void mark(int tile, int when) {
        safeFrom[tile] = (short) Math.max(safeFrom[tile], when + FADE_ROUNDS);
    }

    void begin(int newRound) {
        round = newRound;
        freshCount = 0;
    }

    void seeDrop(int tile) {
        fresh[freshCount++] = tile;
        mark(tile, round);
    }

    boolean isAnyNew() {
        return freshCount > 0;
    }

    /** Whether a drop appeared this turn on the tile or next to it. */
    boolean isNewBeside(int tile) {
        for (int i = 0; i < freshCount; i++) {
            if (grid.manhattan(fresh[i], tile) <= 1) {
                return true;
            }
        }
        return false;
    }
}
