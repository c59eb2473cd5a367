package fathom.bot.world;

import fathom.bot.budget.Budget;
import fathom.engine.api.Edge;

/** Answers what lies around a tile without crossing a portal: a capped flood over open edges that ignores dragons. */
public final class Pocket {
    public static final int LARGEST = 150;

    private final World world;
    private final Budget budget;
    private final int[] tiles = new int[LARGEST + 4];
    private final boolean[] member;
    private int size;
    private boolean closed;
    private int beds;
    private int fastestGap;
    private double income;
    private int pairedDoors;
    private int unpairedDoors;

    Pocket(World world, Grid grid, Budget budget) {
        this.world = world;
        this.budget = budget;
        member = new boolean[grid.tiles()];
    }

    /** Returns whether the pocket is <i>closed</i>: wholly known, and no larger than the limit. */
    public boolean flood(int start, int limit) {
        for (int i = 0; i < size; i++) {
            member[tiles[i]] = false;
        }
        size = 0;
        beds = 0;
        income = 0;
        fastestGap = Integer.MAX_VALUE;
        pairedDoors = 0;
        unpairedDoors = 0;
        closed = true;
        add(start);
        for (int i = 0; i < size && closed; i++) {
            visit(tiles[i]);
            closed &= size <= Math.min(limit, LARGEST);
        }
        budget.charge(size);
        return closed;
    }

    public int size() {
        return size;
    }

    public int tile(int index) {
        return tiles[index];
    }

    public boolean contains(int tile) {
        return member[tile];
    }

    public int beds() {
        return beds;
    }

    public int fastestGap() {
        return fastestGap;
    }

    /** Pearls a round. A gap is the longest wait seen, so the mean wait is shorter. */
    public double income() {
        return income;
    }

    public int pairedDoors() {
        return pairedDoors;
    }

    public int unpairedDoors() {
        return unpairedDoors;
    }

    private void visit(int tile) {
        int gap = world.beds.gap(tile);
        if (gap > 0) {
            beds++;
            income += 1.5 / gap;
            fastestGap = Math.min(fastestGap, gap);
        }
        for (int side = 0; side < 4; side++) {
            int edge = world.terrain.edge(tile, side);
            if (edge == Edge.OPEN) {
                add(world.grid.beside(tile, side));
            } else if (edge == Terrain.UNKNOWN) {
                closed = false;
            } else if (Edge.isPortal(edge) && world.terrain.landing(tile, side) >= 0) {
                pairedDoors++;
            } else if (Edge.isPortal(edge)) {
                unpairedDoors++;
            }
        }
    }

    private void add(int tile) {
        if (!member[tile]) {
            member[tile] = true;
            tiles[size++] = tile;
        }
    }
}
