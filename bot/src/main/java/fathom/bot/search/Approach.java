package fathom.bot.search;

import fathom.bot.world.World;
import fathom.engine.api.Rules;

/**
 * How far every nearby tile is from striking one tile, in steps that a dragon must afford. A pearl on the way pays for
 * a step, and tails that are about to move do not block. The body is wherever the {@link Walk} has left it.
 */
public final class Approach {
    /** The cost from a tile that is too far to matter. */
    public static final int OUT_OF_RANGE = 15;

    private static final int MOST_TILES = 320;
    private static final int TAIL_CLOCK = 2;

    private final Situation situation;
    private final World world;
    // The base plus the cost; anything lower is left from an earlier search.
    private final int[] costs;
    private final int[] queue = new int[MOST_TILES + 4];
    private int base;
    private int fog;

    Approach(Situation situation) {
        this.situation = situation;
        world = situation.world;
        costs = new int[world.grid.tiles()];
    }

    /** The longest move that a dragon survives without pearls. */
    public static int reach(int length) {
        return length < Rules.SHORTEST_DRAGON ? 0 : Rules.freeSteps(length) + length - Rules.SHORTEST_DRAGON;
    }

    public void to(int target, int mostCost) {
        base += OUT_OF_RANGE + 1;
        fog = OUT_OF_RANGE;
        costs[target] = base;
        queue[0] = target;
        int size = 1;
        for (int i = 0; i < size && size < MOST_TILES; i++) {
            int tile = queue[i];
            int cost =
                    cost(tile) + (i > 0 && world.pearls.belief(tile) >= 0.5 && !situation.walk.visited(tile) ? 0 : 1);
            for (int side = 0; cost <= mostCost && side < 4; side++) {
                int from = world.terrain.landing(tile, side);
                if (from >= 0 && cost < cost(from)) {
                    costs[from] = base + cost;
                    if (situation.obstacles.isClear(from, situation.walk.clock(), TAIL_CLOCK)) {
                        fog = world.coverage.inView(from) ? fog : Math.min(fog, cost);
                        queue[size++] = from;
                    }
                }
            }
        }
        situation.budget.charge(size);
    }

    /** For a head on this tile. */
    public int cost(int tile) {
        return costs[tile] < base ? OUT_OF_RANGE : costs[tile] - base;
    }

    /** For a head on the nearest tile that is out of view. */
    public int costFromFog() {
        return fog;
    }
}
