package fathom.bot.economy;

import fathom.bot.maths.Decay;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.sonar.ValueAreas;
import fathom.bot.weights.Param;
import fathom.bot.world.Coverage;
import fathom.bot.world.Grid;
import fathom.bot.world.Heat;
import fathom.bot.world.World;

/** Draws a dragon that has gone without a meal to a value area that promises more than where it is. */
public final class Migration {
    private static final Decay DISTANCE = new Decay(0.94, 64);
    // Having looked at an area and come away hungry, a dragon does not turn straight back to it.
    private static final int REVISIT_ROUNDS = 25;

    private final Situation situation;
    private final World world;
    private final ValueAreas areas;

    public Migration(Situation situation, ValueAreas areas) {
        this.situation = situation;
        world = situation.world;
        this.areas = areas;
    }

    public void plan() {
        boolean free = !world.isQueen() || world.units() < situation.whole(Param.BREEDING_UNITS);
        if (!free || situation.stance.busy || world.hunger() < situation.whole(Param.MIGRATE_HUNGER)) {
            return;
        }
        int best = Grid.NOWHERE;
        int here = Heat.sector(world.grid, world.head());
        double most = Math.max(
                situation.weight(Param.MIGRATE_VALUE),
                areas.value(here) / (1.0 + world.view.mates().size()));
        for (int sector = 0; sector < Heat.SECTORS; sector++) {
            if (areas.value(sector) > 0) {
                int anchor = areas.anchor(sector);
                double worth = areas.value(sector)
                        * DISTANCE.after(world.grid.manhattan(world.head(), anchor))
                        / (areas.isHeld(sector) ? 2 : 1);
                int seen = world.coverage.lastSeen(anchor);
                if (worth > most && (seen == Coverage.NEVER || world.round() - seen > REVISIT_ROUNDS)) {
                    most = worth;
                    best = anchor;
                }
            }
        }
        if (best != Grid.NOWHERE) {
            situation.pulls.steady(Term.VALUE_AREA, best, situation.weight(Param.VALUE_AREA));
        }
    }
}
