package fathom.bot.search;

import fathom.bot.budget.Budget;
import fathom.bot.weights.Param;
import fathom.bot.weights.Params;
import fathom.bot.world.Terrain;
import fathom.bot.world.World;
import fathom.engine.api.Trace;
import java.util.List;

/** The workbench of one decision, which every layer is given. Nothing on it outlives the decision. */
public final class Situation {
    private static final int SCRATCH_TILES = 400;

    public final World world;
    public final Params params;
    public final Budget budget;
    public final Obstacles obstacles;
    public final Walk walk;
    public final Routes routes;
    public final Pulls pulls;
    public final Approach approach;
    public final Stance stance = new Stance();
    public final List<Root> roots = List.of(new Root(0), new Root(1), new Root(2), new Root(3));

    /** For any short-lived flood. */
    public final Flood flood;

    private Trace trace = Trace.OFF;
    private boolean lean;

    public Situation(World world, Params params, Budget budget) {
        this.world = world;
        this.params = params;
        this.budget = budget;
        obstacles = new Obstacles(world.grid.tiles());
        walk = new Walk(world, obstacles);
        flood = newFlood(SCRATCH_TILES);
        approach = new Approach(this);
        routes = new Routes(this);
        pulls = new Pulls(this);
    }

    public void begin(Trace turnTrace) {
        trace = turnTrace;
        lean = budget.callsForLeanTurn();
        walk.rest();
        stance.reset();
        pulls.reset();
        obstacles.build(world);
        for (Root root : roots) {
            int tile = world.terrain.next(world.head(), root.side());
            root.reset(tile);
            if (tile == Terrain.UNPAIRED) {
                root.forbid("the portal's other end is unknown");
            } else if (tile < 0) {
                root.forbid(world.terrain.isPortal(world.head(), root.side()) ? "the portal is closed" : "kelp");
            } else if (!obstacles.isEmpty(tile)) {
                root.forbid(world.view.occupant(tile) == null ? "own body" : "another dragon");
            }
        }
        routes.build();
    }

    public Flood newFlood(int mostTiles) {
        return new Flood(world, obstacles, budget, mostTiles);
    }

    /** Whether a root is a legal step onto a known, empty tile, as against a trade or a probe. */
    public boolean isStep(Root root) {
        return root.isLegal() && root.tile() >= 0 && obstacles.isEmpty(root.tile());
    }

    public Trace trace() {
        return trace;
    }

    /** Whether so much of the budget went on observing that this turn must be thought through cheaply. */
    public boolean isLean() {
        return lean;
    }

    public Root root(int side) {
        return roots.get(side);
    }

    public double weight(Param param) {
        return params.get(param);
    }

    public int whole(Param param) {
        return params.whole(param);
    }

    /** The neighbours of a tile that nothing covers now. */
    public int freeSides(int tile) {
        int free = 0;
        for (int side = 0; side < 4; side++) {
            int to = world.terrain.landing(tile, side);
            free += to >= 0 && obstacles.isClear(to, walk.clock(), 0) ? 1 : 0;
        }
        return free;
    }
}
