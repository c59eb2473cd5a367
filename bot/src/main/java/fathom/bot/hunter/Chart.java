package fathom.bot.hunter;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import fathom.engine.api.Torus;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What one dragon remembers of the board. Water that it has not seen is taken to be open. */
final class Chart {
    static final int KELP = -1;
    /** Where a portal leads until its other end has been seen. */
    static final int ELSEWHERE = -2;

    static final int NEVER = -1000;

    final Torus torus;
    private final int[] next;
    private final int[] xs;
    private final int[] ys;
    private final short[] seen;
    private final boolean[] pearls;
    private final short[] due;
    // By portal id, the tile to the south or east of the first end found.
    private final Map<Integer, Integer> firstEnds = new HashMap<>();
    private int round;

    Chart(Torus torus) {
        this.torus = torus;
        int tiles = torus.tiles();
        int width = torus.width();
        next = new int[4 * tiles];
        xs = new int[tiles];
        ys = new int[tiles];
        for (int y = 0, tile = 0; y < torus.height(); y++) {
            for (int x = 0; x < width; x++, tile++) {
                xs[tile] = x;
                ys[tile] = y;
                next[4 * tile] = y == 0 ? tile + tiles - width : tile - width;
                next[4 * tile + 1] = x == width - 1 ? tile - x : tile + 1;
                next[4 * tile + 2] = tile + width >= tiles ? x : tile + width;
                next[4 * tile + 3] = x == 0 ? tile + width - 1 : tile - 1;
            }
        }
        seen = new short[tiles];
        pearls = new boolean[tiles];
        due = new short[tiles];
        Arrays.fill(seen, (short) NEVER);
    }

    void observe(Observation view) {
        round = view.round();
        for (int cell = 0; cell < Observation.CELLS; cell++) {
            int tile = view.tile(cell);
            for (int way = 0; way < 4 && seen[tile] == NEVER; way++) {
                learnEdge(tile, Direction.of(way), view.edge(cell, Direction.of(way)));
            }
            seen[tile] = (short) round;
            pearls[tile] = view.hasPearl(cell);
            due[tile] = (short) (view.pearlIn(cell) < 0 ? -NEVER : round + Math.min(-NEVER, view.pearlIn(cell)));
        }
    }

    /** A tile, {@link #KELP} or {@link #ELSEWHERE}. */
    int next(int tile, int way) {
        return next[4 * tile + way];
    }

    /** Rounds since a tile was in view. */
    int age(int tile) {
        return round - seen[tile];
    }

    boolean isKnown(int tile) {
        return seen[tile] != NEVER;
    }

    /** When it was last in view. */
    boolean hadPearl(int tile) {
        return pearls[tile];
    }

    /** Rounds until a known tile's bed fires; negative if it has fired since it was seen. */
    int wait(int tile) {
        return due[tile] - round;
    }

    /** In steps, as if there were no kelp or portals. */
    int distance(int from, int to) {
        return across(from, to) + down(from, to);
    }

    /** How far one head would have to see to see the other. */
    int range(int from, int to) {
        return Math.max(across(from, to), down(from, to));
    }

    private int across(int from, int to) {
        int gap = Math.abs(xs[from] - xs[to]);
        return Math.min(gap, torus.width() - gap);
    }

    private int down(int from, int to) {
        int gap = Math.abs(ys[from] - ys[to]);
        return Math.min(gap, torus.height() - gap);
    }

    private void learnEdge(int tile, Direction side, int edge) {
        if (edge == Edge.OPEN) {
            return;
        }
        boolean owned = side == Direction.N || side == Direction.W;
        int owner = owned ? tile : torus.neighbour(tile, side);
        Direction back = owned ? side : side.opposite();
        if (edge == Edge.KELP) {
            lead(owner, back, KELP, KELP);
            return;
        }
        Integer first = firstEnds.putIfAbsent(edge, owner);
        if (first == null) {
            lead(owner, back, ELSEWHERE, ELSEWHERE);
        } else if (first != owner) {
            lead(owner, back, torus.neighbour(first, back), first);
            lead(first, back, torus.neighbour(owner, back), owner);
        }
    }

    /** Sets where an edge leads when crossed from its owner, and when crossed towards it. */
    private void lead(int owner, Direction back, int outwards, int inwards) {
        next[4 * owner + back.ordinal()] = outwards;
        next[4 * torus.neighbour(owner, back) + back.opposite().ordinal()] = inwards;
    }
}
