package fathom.bot.queen;

import fathom.bot.world.Door;
import fathom.bot.world.Pocket;
import fathom.bot.world.World;
import fathom.engine.api.Rules;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Mark;
import org.jspecify.annotations.Nullable;

/** The portals that the queen closes for herself, on top of those that the team has closed. */
public final class PortalGates {
    private static final int FEW_UNITS = 3;
    private static final int HUNGER = 15;
    private static final int GLIMPSE_ROUNDS = 5;

    private PortalGates() {}

    public static void update(World world, boolean precious, Trace trace) {
        for (Door door : world.terrain.doors()) {
            String objection = precious && door.isPaired() ? objection(world, door) : null;
            world.terrain.setLock(door, Door.Lock.QUEEN, objection != null);
            if (objection != null && trace.wants(Kind.MARK)) {
                trace.add(Mark.arrow("closed portal", objection, door.tile, world.grid.beside(door.tile, door.side)));
            }
        }
    }

    private static @Nullable String objection(World world, Door door) {
        int landing = door.landing();
        if (!world.mirror.isCharted(landing)) {
            return "its landing is uncharted";
        }
        // Someone may be standing there. Only a team that depends on her meals can ask her to risk that.
        // The view that counts is the one from the door, or she would walk to it and find it closed.
        boolean glimpsed = world.round() - world.coverage.lastSeen(landing) <= GLIMPSE_ROUNDS;
        boolean needed = world.units() <= FEW_UNITS
                && (world.hunger() >= HUNGER || (glimpsed && world.coverage.wasSeen(landing)));
        if (world.grid.apart(door.tile, landing) > Rules.VISION && !needed) {
            return "its landing is out of view";
        }
        if (world.terrain.deadEnds().contains(landing)) {
            return "it lands in a lane";
        }
        Pocket pocket = world.pocket;
        boolean small = pocket.flood(landing, Math.max(5, world.length() + 1)) && pocket.unpairedDoors() == 0;
        if (small) {
            return pocket.beds() >= 2 && pocket.size() > world.length() ? null : "it lands in a small pocket";
        }
        return world.terrain.waysOn(landing) < 3 ? "its landing has one way on" : null;
    }
}
