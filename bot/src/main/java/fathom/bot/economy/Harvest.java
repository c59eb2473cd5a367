package fathom.bot.economy;

import fathom.bot.search.Decision;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Door;
import fathom.bot.world.Pocket;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import org.jspecify.annotations.Nullable;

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

    /**
     * The routine inside, which needs no search. Eating keeps the tail outside, so the dragon steps on for as long as
     * each step eats, and then sends all but a stub back out as a child.
     */
    public @Nullable Decision work() {
        if (!situation.stance.dips || world.hunger() > 0 || world.units() >= MOST_UNITS || !isInsideByTheHead()) {
            return null;
        }
        for (Root root : situation.roots) {
            if (situation.isStep(root) && world.pocket.contains(root.tile()) && world.pearls.isAt(root.tile())) {
                return Decision.of(root.move(), Term.HARVEST.label());
            }
        }
        return world.length() < Splits.SHORTEST
                ? null
                : Decision.of(new Action.Split(world.length() - Rules.SHORTEST_DRAGON), Term.HARVEST.label());
    }

    private boolean isInsideByTheHead() {
        Pocket room = world.pocket;
        return !world.terrain.doors().isEmpty()
                && world.body.isWhole()
                && room.flood(world.head(), LARGEST_ROOM)
                && room.fastestGap() <= FAST_GAP
                && !room.contains(world.body.segment(world.length() - 1));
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
