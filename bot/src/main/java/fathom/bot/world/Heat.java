package fathom.bot.world;

import fathom.bot.maths.Decay;

/** Where each team's heads have been lately, over 5 x 4 sectors. */
public final class Heat {
    public static final int SECTORS = 20;

    private static final double COOLING = 0.85;
    private static final Decay COOLED = new Decay(COOLING, 32);
    private static final double HELD = 0.5;

    private final Grid grid;
    private final double[] ours = new double[SECTORS];
    private final double[] theirs = new double[SECTORS];

    Heat(Grid grid) {
        this.grid = grid;
    }

    public static int sector(Grid grid, int tile) {
        return grid.sector(tile, 5, 4);
    }

    public double at(boolean friend, int tile) {
        return (friend ? ours : theirs)[sector(grid, tile)];
    }

    /** Whether that team is there, and more so than the other. */
    public boolean isHeld(boolean friend, int tile) {
        return at(friend, tile) >= HELD && at(friend, tile) > at(!friend, tile);
    }

    void add(boolean friend, int tile, int age) {
        (friend ? ours : theirs)[sector(grid, tile)] += COOLED.after(age);
    }

    void cool() {
        for (int sector = 0; sector < SECTORS; sector++) {
            ours[sector] *= COOLING;
            theirs[sector] *= COOLING;
        }
    }
}
