package fathom.viewer.analysis.threat;

import fathom.engine.api.Direction;
import fathom.engine.map.Terrain;
import java.util.Arrays;

/**
 * Judges whether a {@link Trail} can still end on the victim, by a flood from its head. A <i>gate</i> is a tile that
 * the striker covers now. The flood passes one if the water found so far is enough to use up the steps until it is
 * free, and charges the least that those steps could cost.
 */
final class Lookout {
    enum Prospect {
        NONE,
        /** Only through a gate, where the flood is hopeful. */
        POSSIBLE,
        /** By {@link #finish}, with no gate on the way. */
        CERTAIN
    }

    private final Terrain terrain;
    private final Trail trail;
    private final Approach bound;
    private final Frontier frontier = new Frontier();
    private final int[] seenIn;
    private final int[] costs;
    private final byte[] cameBy;
    private final int[] colours;
    // Pairs of a gate and the cost of standing beside it.
    private int[] gates = new int[64];
    private int gatesSize;
    private int look;
    private int water;
    private int pearls;
    // Whether every step seen so far changes colour, as on a chessboard. Portals and odd sides can spoil that.
    private boolean chequered;
    private long visits;

    Lookout(Terrain terrain, Trail trail, Approach bound) {
        this.terrain = terrain;
        this.trail = trail;
        this.bound = bound;
        seenIn = new int[terrain.torus().tiles()];
        costs = new int[seenIn.length];
        cameBy = new byte[seenIn.length];
        colours = new int[seenIn.length];
        Arrays.setAll(
                colours, tile -> (terrain.torus().x(tile) + terrain.torus().y(tile)) % 2);
    }

    /** The tiles that all floods so far have spread from. */
    long visits() {
        return visits;
    }

    Prospect look() {
        look++;
        water = 0;
        pearls = 0;
        gatesSize = 0;
        chequered = true;
        frontier.clear();
        if (spreadFrom(trail.head(), trail.cost()) || flood()) {
            return Prospect.CERTAIN;
        }
        while (openGates()) {
            if (flood()) {
                return Prospect.POSSIBLE;
            }
        }
        return Prospect.NONE;
    }

    /** The rest of the move, after a look that was certain. */
    String finish() {
        StringBuilder letters = new StringBuilder();
        int tile = bound.target();
        while (tile != trail.head()) {
            Direction step = Direction.of(cameBy[tile]);
            letters.append(step.letter());
            tile = terrain.next(tile, step.opposite());
        }
        return letters.reverse().toString();
    }

    private boolean flood() {
        while (!frontier.isEmpty()) {
            int tile = frontier.take();
            if (spreadFrom(tile, costs[tile])) {
                return true;
            }
        }
        return false;
    }

    private boolean spreadFrom(int tile, int cost) {
        visits++;
        int dropped = trail.dropped();
        for (int side = 0; side < 4; side++) {
            int next = terrain.next(tile, Direction.of(side));
            if (next == bound.target()) {
                cameBy[next] = (byte) side;
                return true;
            }
            if (next == Terrain.BLOCKED || trail.freedAt(next) == Trail.NEVER) {
                continue;
            }
            chequered &= colours[tile] != colours[next];
            if (trail.freedAt(next) > dropped) {
                addGate(next, cost);
            } else if (enter(next, cost)) {
                cameBy[next] = (byte) side;
            }
        }
        return false;
    }

    private void addGate(int tile, int cost) {
        if (gatesSize == gates.length) {
            gates = Arrays.copyOf(gates, 2 * gatesSize);
        }
        gates[gatesSize++] = tile;
        gates[gatesSize++] = cost;
    }

    private boolean openGates() {
        int mostEaten = trail.steps() - trail.cost() + pearls;
        int mostCost = trail.cost() + water;
        for (int i = 0; i < gatesSize; i += 2) {
            int wait = trail.sprint().costToDrop(trail.freedAt(gates[i]), mostEaten);
            if (wait <= mostCost) {
                enter(gates[i], Math.max(gates[i + 1], isOutOfStep(gates[i], wait, mostEaten) ? wait + 1 : wait));
            }
        }
        visits += gatesSize / 8;
        return !frontier.isEmpty();
    }

    // A gate's colour fixes whether the steps before it are odd or even, so the least wait may be impossible.
    private boolean isOutOfStep(int gate, int wait, int eaten) {
        boolean endsOnItsColour = (wait + eaten - trail.steps() + colours[trail.head()] + colours[gate]) % 2 == 0;
        return chequered
                && endsOnItsColour
                && (pearls == 0 || trail.sprint().costToDrop(trail.freedAt(gate), eaten - 1) > wait);
    }

    private boolean enter(int tile, int costBefore) {
        int toll = trail.costOf(tile);
        int cost = costBefore + toll;
        if (cost + bound.cost(tile) > trail.sprint().budget()) {
            return false;
        }
        if (seenIn[tile] != look) {
            seenIn[tile] = look;
            water += toll;
            pearls += 1 - toll;
        } else if (cost >= costs[tile]) {
            return false;
        }
        costs[tile] = cost;
        frontier.add(tile, toll == 0);
        return true;
    }
}
