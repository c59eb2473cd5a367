package fathom.bot.search;

import fathom.bot.budget.Budget;
import fathom.bot.world.DeadEnds;
import fathom.bot.world.Terrain;
import fathom.bot.world.World;
import java.util.Arrays;

/** A breadth-first search over the known map that can be grown in stages. Tiles are indexed in the order reached. */
public final class Flood {
    /** The index of a tile that was not reached. */
    public static final int UNREACHED = -1;

    private static final int LAST_BASE = 1 << 30;

    private final Terrain terrain;
    private final DeadEnds deadEnds;
    private final Obstacles obstacles;
    private final Budget budget;
    private final int capacity;
    // A tile's index plus the base. Raising the base empties the flood without clearing anything.
    private final int[] marks;
    private final int[] tiles;
    private final short[] steps;
    private final short[] parents;
    private final byte[] tags;
    private int base = 1;
    private int size;
    private int cursor;
    private int ownClock;
    private int theirClock;
    private int pace;
    private boolean intoLanes;
    private boolean metUnpaired;

    Flood(World world, Obstacles obstacles, Budget budget, int most) {
        terrain = world.terrain;
        deadEnds = terrain.deadEnds();
        this.obstacles = obstacles;
        this.budget = budget;
        capacity = Math.min(most, world.grid.tiles());
        marks = new int[world.grid.tiles()];
        tiles = new int[capacity + 4];
        steps = new short[capacity + 4];
        parents = new short[capacity + 4];
        tags = new byte[capacity + 4];
    }

    /** Empties the flood. The clocks are those of {@link Obstacles} for the first step from a seed. */
    public Flood begin(int own, int theirs, boolean entersLanes) {
        base += size;
        if (base > LAST_BASE) {
            Arrays.fill(marks, 0);
            base = 1;
        }
        size = 0;
        cursor = 0;
        ownClock = own;
        theirClock = theirs;
        intoLanes = entersLanes;
        metUnpaired = false;
        pace = 1;
        return this;
    }

    /** Stops both clocks, so that the bodies are fixed walls. */
    public Flood frozen() {
        pace = 0;
        return this;
    }

    public Flood seed(int tile) {
        return seed(tile, 0, 0);
    }

    /** Seeds must come in order of steps. A tile's tag gathers the tag bits of all the seeds that are nearest to it. */
    public Flood seed(int tile, int stepsSoFar, int tag) {
        if (marks[tile] >= base) {
            int index = marks[tile] - base;
            tags[index] = (byte) (tags[index] | tag);
        } else if (size < capacity) {
            add(tile, stepsSoFar, size, tag);
        }
        return this;
    }

    /** Grows until it holds this many tiles or all within this many steps, and returns its size. */
    public int grow(int mostTiles, int mostSteps) {
        int before = cursor;
        int limit = Math.min(mostTiles, capacity);
        while (cursor < size && size < limit && steps[cursor] < mostSteps) {
            expand(cursor++);
        }
        budget.charge(cursor - before + 1);
        return size;
    }

    public int size() {
        return size;
    }

    /** The first index whose neighbours have not been looked at; equal to the size once nothing is left to reach. */
    public int frontier() {
        return cursor;
    }

    public boolean metUnpairedPortal() {
        return metUnpaired;
    }

    public int indexOf(int tile) {
        return Math.max(UNREACHED, marks[tile] - base);
    }

    public int tile(int index) {
        return tiles[index];
    }

    public int steps(int index) {
        return steps[index];
    }

    /** The index from which this one was reached; its own, for a seed. */
    public int parent(int index) {
        return parents[index];
    }

    public int tag(int index) {
        return tags[index];
    }

    private void expand(int index) {
        int from = tiles[index];
        int depth = steps[index];
        for (int side = 0; side < 4; side++) {
            int to = terrain.next(from, side);
            if (to < 0) {
                metUnpaired |= to == Terrain.UNPAIRED;
            } else if (marks[to] >= base) {
                int known = marks[to] - base;
                tags[known] = (byte) (tags[known] | (steps[known] > depth ? tags[index] : 0));
            } else if (obstacles.isClear(to, ownClock + pace * depth, theirClock + pace * depth)
                    && (intoLanes || !deadEnds.leadsIn(to, side))) {
                add(to, depth + 1, index, tags[index]);
            }
        }
    }

    private void add(int tile, int depth, int parent, int tag) {
        marks[tile] = base + size;
        tiles[size] = tile;
        steps[size] = (short) depth;
        parents[size] = (short) parent;
        tags[size++] = (byte) tag;
    }
}
