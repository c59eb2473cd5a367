package fathom.bot.economy;

import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Door;
import fathom.bot.world.Pocket;
import fathom.bot.world.World;

/**
 * Sends a hungry dragon into a tiny room of fast beds behind a portal, which the room veto would never enter. Inside it
 * eats on as in a lane, and the gain leaves by a reverse split.
 */
public final class Harvest {
    private static final int HUNGER = 12;
    private static final int MOST_UNITS = 32;
    private static final int LARGEST_ROOM = 8;
    private static final int FAST_GAP = 3;
    private static final int RANGE = 20;

    private final Situation situation;
    private final World world;

    public Harvest(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    public void plan() {
        // The hunger matters: without it, dragons desert rooms in which plain foraging earns more.
        if (!situation.stance.dips
                || situation.stance.busy
                || world.length() > 3
                || world.hunger() < HUNGER
                || world.units() >= MOST_UNITS) {
            return;
        }
        Door nearest = null;
        int least = RANGE;
        for (Door door : world.terrain.doors()) {
            int distance = world.grid.manhattan(world.head(), door.tile);
            if (distance < least && leadsToHarvest(door) && !situation.routes.mateIsCloser(door.tile, distance)) {
                nearest = door;
                least = distance;
            }
        }
        if (nearest == null) {
            return;
        }
        Root entry = situation.root(nearest.side);
        if (nearest.tile != world.head()) {
            situation.stance.busy = situation.pulls.steady(Term.HARVEST, nearest.tile, situation.weight(Param.HARVEST));
        } else if (situation.isStep(entry) && world.pearls.belief(entry.tile()) >= 0.5) {
            entry.settle();
            entry.add(Term.HARVEST, situation.weight(Param.EAT));
            situation.pulls.aim(Term.HARVEST, entry.tile());
        }
    }

    private boolean leadsToHarvest(Door door) {
        Pocket room = world.pocket;
        if (!door.isPaired() || door.isLocked() || !room.flood(door.landing(), LARGEST_ROOM)) {
            return false;
        }
        for (int i = 0; i < room.size(); i++) {
            if (!situation.obstacles.isEmpty(room.tile(i))) {
                return false;
            }
        }
        return room.size() >= 2 && room.fastestGap() <= FAST_GAP && world.length() + room.beds() >= Splits.SHORTEST;
    }
}
