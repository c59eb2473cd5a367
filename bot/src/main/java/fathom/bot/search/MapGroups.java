package fathom.bot.search;

import fathom.bot.weights.MapGroup;
import fathom.bot.weights.Params;
import fathom.bot.weights.Phase;
import fathom.bot.world.World;
import fathom.engine.api.Trace;

/** Chooses the set of weights, from the round and from what this dragon has seen of the map. */
public final class MapGroups {
    private static final int TILES_TO_JUDGE = 150;
    private static final double POOR_INCOME_PER_TILE = 0.004;

    private MapGroups() {}

    public static void select(World world, Params params, Trace trace) {
        params.select(classify(world), Phase.of(world.round()));
        trace.value("mapGroup", params.group().label());
        trace.value("phase", params.phase().label());
    }

    private static MapGroup classify(World world) {
        if (world.beds.fountains().size() >= 2) {
            return MapGroup.FOUNTAIN;
        }
        int seen = world.coverage.tilesSeen();
        boolean poor = seen >= TILES_TO_JUDGE && world.beds.income() < POOR_INCOME_PER_TILE * seen;
        return poor ? MapGroup.POOR : MapGroup.OTHER;
    }
}
