package fathom.bot.economy;

import fathom.bot.search.Flood;
import fathom.bot.search.Routes;
import fathom.bot.search.Situation;
import fathom.bot.search.Stance;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Door;
import fathom.bot.world.Grid;
import fathom.bot.world.Pocket;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Trying portals whose other end is unknown, and leaving pockets by those whose end is known. A hungry dragon walks to
 * a portal. One that is not goes in only if it happens to stand there with nothing better to do.
 */
public final class Probes {
    private static final double STARVING_INCOME = 0.08;
    private static final int LONGEST_PROBER = 4;
    private static final int CASUAL_UNITS = 5;

    private static final int RANGE = 14;
    private static final int CLAIM_STEPS = 2;

    private final Situation situation;
    private final World world;
    private @Nullable Door claimed;

    public Probes(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    /** The door that the last {@link #plan} is about to try. */
    public @Nullable Door claimed() {
        return claimed;
    }

    public void plan() {
        claimed = null;
        Stance stance = situation.stance;
        if (world.terrain.doors().isEmpty()
                || world.isQueen()
                || stance.busy
                || stance.keepsLength()
                || situation.isLean()) {
            return;
        }
        boolean starvedPocket = isInStarvedPocket();
        if (starvedPocket && leavePocket()) {
            return;
        }
        boolean hungry = starvedPocket || world.hunger() >= situation.whole(Param.PROBE_HUNGER);
        if (world.length() > LONGEST_PROBER || (!hungry && world.units() < CASUAL_UNITS)) {
            return;
        }
        // On the way to something known to be worth it, only a portal close by is worth the detour.
        boolean travelling = situation.pulls.target(Term.EXPAND) != Grid.NOWHERE
                || situation.pulls.target(Term.VALUE_AREA) != Grid.NOWHERE;
        Door door = nearest(
                false, !hungry ? 0 : travelling && !starvedPocket ? situation.whole(Param.PROBE_DETOUR) : RANGE);
        if (door == null) {
            return;
        }
        double strength = situation.weight(Param.PROBE);
        if (door.tile == world.head()) {
            situation.root(door.side).settle();
            situation.root(door.side).add(Term.PROBE, hungry ? 2 * strength : strength);
            situation.pulls.aim(Term.PROBE, door.tile);
        } else {
            stance.busy = situation.pulls.steady(Term.PROBE, door.tile, strength);
        }
        claimed = situation.routes.stepsTo(door.tile) <= CLAIM_STEPS || door.tile == world.head() ? door : null;
    }

    /** Whether the dragon is in a closed pocket whose beds cannot feed the teammates in it. */
    private boolean isInStarvedPocket() {
        Pocket pocket = world.pocket;
        if (!pocket.flood(world.head(), Pocket.LARGEST)) {
            return false;
        }
        int dragons = 1;
        for (Sighting mate : world.view.mates()) {
            dragons += pocket.contains(mate.head()) ? 1 : 0;
        }
        return pocket.income() < STARVING_INCOME * dragons;
    }

    /** The shortest of us stays in a pocket that has beds, and the rest make for the nearest exit. */
    private boolean leavePocket() {
        boolean anotherStays = world.pocket.beds() == 0;
        for (Sighting mate : world.view.mates()) {
            boolean shorter =
                    mate.visible() < world.length() || (mate.visible() == world.length() && mate.id() < world.id);
            anotherStays |= shorter && world.pocket.contains(mate.head());
        }
        Door exit = anotherStays ? nearest(true, RANGE) : null;
        if (exit == null) {
            return false;
        }
        situation.stance.staysWhole = true;
        situation.stance.busy =
                situation.pulls.steady(Term.LEAVE_POCKET, exit.landing(), situation.weight(Param.LEAVE_POCKET));
        return true;
    }

    private @Nullable Door nearest(boolean paired, int range) {
        Flood routes = situation.routes.flood;
        Door nearest = null;
        int least = range + 1;
        for (Door door : world.terrain.doors()) {
            int index = routes.indexOf(door.tile);
            int steps = door.tile == world.head() ? 0 : index == Flood.UNREACHED ? Routes.FAR : routes.steps(index);
            boolean intoNeck = steps == 0 && door.side == (world.facing() ^ 2);
            if (steps < least
                    && !intoNeck
                    && door.isPaired() == paired
                    && !door.isLocked()
                    && (paired ? leadsOut(door) : isOurs(door, steps))) {
                nearest = door;
                least = steps;
            }
        }
        return nearest;
    }

    private boolean leadsOut(Door door) {
        return world.pocket.contains(door.tile) && !world.pocket.contains(door.landing());
    }

    private boolean isOurs(Door door, int steps) {
        boolean unclaimed = door.gate() == Door.Gate.UNKNOWN || door.prober() == world.id;
        return unclaimed && (steps == 0 || !situation.routes.mateIsCloser(door.tile, steps));
    }
}
