package fathom.bot.search;

import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;

/**
 * The shortest ways from our head to everywhere, and the same for the teammates in view. Each tile is tagged with the
 * first steps that lead to it soonest, so one flood serves every plan, and it grows only as far as some plan asks.
 */
public final class Routes {
    public static final int FAR = 1000;

    private static final int MOST_STEPS = 60;
    private static final int MATE_TILES = 110;
    private static final int MATE_STEPS = 8;
    private static final int BREEDING_LENGTH = 3;
    private static final int STAGE = 48;
    private static final int PRIORITY = 1;

    public final Flood flood;
    private final Flood mates;
    private final World world;
    private final Situation situation;

    Routes(Situation situation) {
        this.situation = situation;
        world = situation.world;
        flood = situation.newFlood(situation.params.whole(Param.ROUTE_TILES));
        mates = situation.newFlood(MATE_TILES);
    }

    void build() {
        flood.begin(0, 0, true);
        for (int side = 0; side < 4; side++) {
            Root root = situation.root(side);
            if (root.isLegal()) {
                flood.seed(root.tile(), 1, 1 << side);
            }
        }
        mates.begin(0, 0, true);
        if (!situation.isLean() && !world.view.mates().isEmpty()) {
            for (Sighting mate : world.view.mates()) {
                mates.seed(mate.head(), 0, hasPriority(mate) ? PRIORITY : 0);
            }
            mates.grow(MATE_TILES, MATE_STEPS);
        }
    }

    /** A pearl that lets a dragon split is worth more. Otherwise the lower id has it. */
    private boolean hasPriority(Sighting mate) {
        boolean breeds = mate.visible() == BREEDING_LENGTH;
        return breeds == (world.length() == BREEDING_LENGTH) ? mate.id() < world.id : breeds;
    }

    /** Whether the search of teammates' routes got as far as this tile. */
    boolean isContested(int tile) {
        return mates.indexOf(tile) != Flood.UNREACHED;
    }

    /** Whether a teammate in view gets there in fewer steps, or in as many with priority. */
    public boolean mateIsCloser(int tile, int steps) {
        int index = mates.indexOf(tile);
        return index != Flood.UNREACHED
                && (mates.steps(index) < steps || (mates.steps(index) == steps && mates.tag(index) == PRIORITY));
    }

    /** The steps to a tile, which may be covered by a dragon; an estimate for a far one, or {@link #FAR}. */
    public int stepsTo(int target) {
        int index = towards(target);
        return index == Flood.UNREACHED ? FAR : estimate(index, target);
    }

    /** The reached tile by which to head for a target: itself, one beside it, or the likeliest on the frontier. */
    int towards(int target) {
        int index = nearest(target);
        while (index == Flood.UNREACHED
                && !situation.isLean()
                && flood.size() < flood.grow(flood.size() + STAGE, MOST_STEPS)) {
            index = nearest(target);
        }
        if (index != Flood.UNREACHED) {
            return index;
        }
        for (int i = flood.frontier(); i < flood.size(); i++) {
            index = index == Flood.UNREACHED || estimate(i, target) < estimate(index, target) ? i : index;
        }
        return index;
    }

    /** A bit for each first step that leads soonest to a target. */
    int firstSteps(int index, int target) {
        int sides = flood.tag(index);
        for (int side = 0; flood.tile(index) != target && side < 4; side++) {
            int other = beside(target, side);
            sides |= other != Flood.UNREACHED && flood.steps(other) == flood.steps(index) ? flood.tag(other) : 0;
        }
        return sides;
    }

    private int estimate(int index, int target) {
        return flood.steps(index) + world.grid.manhattan(flood.tile(index), target);
    }

    private int nearest(int target) {
        int best = flood.indexOf(target);
        for (int side = 0; (best == Flood.UNREACHED || !situation.obstacles.isEmpty(target)) && side < 4; side++) {
            int index = beside(target, side);
            best = index != Flood.UNREACHED && (best == Flood.UNREACHED || index < best) ? index : best;
        }
        return best;
    }

    private int beside(int target, int side) {
        int tile = world.terrain.next(target, side);
        return tile < 0 || situation.obstacles.isEmpty(target) ? Flood.UNREACHED : flood.indexOf(tile);
    }
}
