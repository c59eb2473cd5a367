package fathom.engine.map;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Places a sketch's starting dragons in mirrored pairs: each with room to move, and no enemy within reach. */
final class Starts {
    private static final int TRIES = 200;
    private static final int ROOM = 16;
    private static final int ENEMY_DISTANCE = 6;

    private final Sketch sketch;
    private final Terrain terrain;
    private final boolean[] taken;
    private final List<int[]> bodies = new ArrayList<>();

    private Starts(Sketch sketch) {
        this.sketch = sketch;
        terrain = sketch.builder.terrain();
        taken = new boolean[sketch.torus.tiles()];
    }

    /** Returns false if there is no room even for the queens. */
    static boolean place(Sketch sketch, Team first) {
        Starts starts = new Starts(sketch);
        int tiles = sketch.torus.tiles();
        int pairs = sketch.between(tiles < 400 ? 1 : 2, 2 + tiles / 600);
        int usual = sketch.between(3, 4);
        for (int pair = 0; pair < pairs; pair++) {
            boolean giant = tiles > 500 && sketch.chance(6);
            starts.addPair(
                    giant
                            ? sketch.between(6, 14)
                            : sketch.chance(75) ? usual : sketch.between(Rules.SHORTEST_DRAGON, 5));
        }
        for (int[] body : starts.bodies) {
            sketch.builder.dragon(first, body);
            sketch.builder.dragon(
                    first.other(), IntStream.of(body).map(sketch::mirror).toArray());
        }
        return !starts.bodies.isEmpty();
    }

    private void addPair(int length) {
        for (int tries = 0; tries < TRIES; tries++) {
            int[] body = lay(sketch.anyTile(), length);
            if (body.length == length && isWellPlaced(body[0], tries)) {
                bodies.add(body);
                if (bodies.stream().allMatch(each -> isFree(each[0]))) {
                    return;
                }
                bodies.remove(bodies.size() - 1);
            }
            IntStream.of(body).forEach(tile -> take(tile, false));
        }
    }

    /** Takes tiles backwards from a head, bending only where it must. It may stop short. */
    private int[] lay(int head, int length) {
        IntStream.Builder body = IntStream.builder();
        Direction way = sketch.anyDirection();
        int tile = head;
        for (int laid = 0; laid < length && isAvailable(tile); laid++) {
            take(tile, true);
            body.add(tile);
            if (sketch.edge(tile, way) != Edge.OPEN || !isAvailable(terrain.next(tile, way))) {
                way = sketch.anyDirection();
            }
            tile = sketch.edge(tile, way) == Edge.OPEN ? terrain.next(tile, way) : tile;
        }
        return body.build().toArray();
    }

    private boolean isAvailable(int tile) {
        return !taken[tile] && !sketch.isClaimed(tile) && tile != sketch.mirror(tile);
    }

    private void take(int tile, boolean taking) {
        taken[tile] = taking;
        taken[sketch.mirror(tile)] = taking;
    }

    /** A team starts together and far from the other, and asks for less of both as the tries run out. */
    private boolean isWellPlaced(int head, int tries) {
        int span = Math.min(sketch.torus.width(), sketch.torus.height());
        int apart = Math.max(ENEMY_DISTANCE, (span * 2 / 5) * (TRIES - tries) / TRIES);
        int[] steps = stepsFrom(head);
        return steps[sketch.mirror(head)] >= apart
                && bodies.stream().allMatch(friend -> steps[sketch.mirror(friend[0])] >= apart && steps[friend[0]] > 2)
                && (bodies.isEmpty() || sketch.distance(head, bodies.get(0)[0]) <= 6 + tries / 4);
    }

    private int[] stepsFrom(int start) {
        int[] steps = new int[taken.length];
        int[] queue = new int[taken.length];
        queue[0] = start;
        for (int read = 0, written = 1; read < written; read++) {
            for (Direction way : Direction.ALL) {
                int next = terrain.next(queue[read], way);
                if (next != Terrain.BLOCKED && next != start && steps[next] == 0) {
                    steps[next] = steps[queue[read]] + 1;
                    queue[written++] = next;
                }
            }
        }
        return steps;
    }

    /** Whether a head has two ways to go, each with a long walk beyond it. */
    private boolean isFree(int head) {
        return Direction.ALL.stream()
                        .filter(way -> canWalk(terrain.next(head, way), ROOM))
                        .count()
                >= 2;
    }

    private boolean canWalk(int tile, int steps) {
        if (tile == Terrain.BLOCKED || taken[tile]) {
            return false;
        }
        taken[tile] = true;
        boolean can = steps == 1;
        for (int way = 0; way < 4 && !can; way++) {
            can = canWalk(terrain.next(tile, Direction.of(way)), steps - 1);
        }
        taken[tile] = false;
        return can;
    }
}
