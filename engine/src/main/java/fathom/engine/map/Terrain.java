package fathom.engine.map;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Torus;

/**
 * A map's kelp and portals, and so where each step leads. An edge's <i>slot</i> is {@code 2 * tile} for the north side
 * of that tile and {@code 2 * tile + 1} for its west side.
 */
public final class Terrain {
    /** Where a step into kelp leads, and the partner of an edge that has none. */
    public static final int BLOCKED = -1;

    private final Torus torus;
    private final int[] edges;
    private final int[] partners;
    private final int[] next;

    /**
     * @param edges the {@link Edge} in each slot
     * @param partners for the slot of a portal, the slot of its other end; otherwise {@link #BLOCKED}
     */
    public Terrain(Torus torus, int[] edges, int[] partners) {
        this.torus = torus;
        this.edges = edges.clone();
        this.partners = partners.clone();
        next = new int[4 * torus.tiles()];
        for (int tile = 0; tile < torus.tiles(); tile++) {
            cross(2 * tile, Direction.N);
            cross(2 * tile + 1, Direction.W);
        }
    }

    /** The slot of the edge at one side of a tile. */
    public static int slot(Torus torus, int tile, Direction side) {
        return switch (side) {
            case N -> 2 * tile;
            case W -> 2 * tile + 1;
            case S -> 2 * torus.neighbour(tile, side);
            case E -> 2 * torus.neighbour(tile, side) + 1;
        };
    }

    public Torus torus() {
        return torus;
    }

    public int slots() {
        return edges.length;
    }

    public int edge(int slot) {
        return edges[slot];
    }

    public int edge(int tile, Direction side) {
        return edges[slot(torus, tile, side)];
    }

    /** The slot of a portal's other end, or {@link #BLOCKED}. */
    public int partner(int slot) {
        return partners[slot];
    }

    /** The tile that one step arrives at, or {@link #BLOCKED}. */
    public int next(int tile, Direction direction) {
        return next[4 * tile + direction.ordinal()];
    }

    /** Whether one step leads from one tile to the other. */
    public boolean linked(int from, int to) {
        return next(from, link(from, to)) == to;
    }

    /** The first direction that leads from one tile to the other; west if none does. */
    public Direction link(int from, int to) {
        // Without branches, because the bends of a body cannot be predicted.
        int at = 4 * from;
        int pastNorth = differs(next[at], to);
        int pastEast = pastNorth & differs(next[at + 1], to);
        return Direction.of(pastNorth + pastEast + (pastEast & differs(next[at + 2], to)));
    }

    private static int differs(int one, int other) {
        return ((one - other) | (other - one)) >>> 31;
    }

    /** Fills in both steps over an edge: outwards from the tile that owns it, and back in. */
    private void cross(int slot, Direction outwards) {
        int exit = (partners[slot] == BLOCKED ? slot : partners[slot]) / 2;
        boolean kelp = edges[slot] == Edge.KELP;
        int beyond = torus.neighbour(slot / 2, outwards);
        int beyondExit = exit == slot / 2 ? beyond : torus.neighbour(exit, outwards);
        next[4 * (slot / 2) + outwards.ordinal()] = kelp ? BLOCKED : beyondExit;
        next[4 * beyond + outwards.opposite().ordinal()] = kelp ? BLOCKED : exit;
    }
}
