package fathom.bot.economy;

import fathom.bot.maths.Decay;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.sonar.ValueAreas;
import fathom.bot.weights.Param;
import fathom.bot.world.Grid;
import fathom.bot.world.Heat;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/** Draws a dragon that has gone without a meal to a value area that no teammate is working. */
public final class Migration {
    private static final Decay DISTANCE = new Decay(0.85, 64);
    private static final int HUNGER = 8;
    private static final int RICHEST = 6;
    private static final int NEWS_ROUNDS = 10;

    private final Situation situation;
    private final World world;
    private final ValueAreas areas;

    public Migration(Situation situation, ValueAreas areas) {
        this.situation = situation;
        world = situation.world;
        this.areas = areas;
    }

    public void plan() {
        if (world.isQueen()
                || situation.stance.busy
                || world.hunger() < HUNGER
                || situation.pulls.target(Term.EXPAND) != Grid.NOWHERE) {
            return;
        }
        int best = Grid.NOWHERE;
        double most = 0;
        int here = Heat.sector(world.grid, world.head());
        for (int sector = 0; sector < Heat.SECTORS; sector++) {
            if (sector != here && areas.freeBeds(sector) > 0) {
                int anchor = areas.anchor(sector);
                double worth = Math.min(RICHEST, areas.freeBeds(sector))
                        * DISTANCE.after(world.grid.manhattan(world.head(), anchor));
                if (worth > most && isOpen(anchor)) {
                    most = worth;
                    best = anchor;
                }
            }
        }
        if (best != Grid.NOWHERE) {
            situation.pulls.steady(Term.VALUE_AREA, best, situation.weight(Param.VALUE_AREA));
        }
    }

    private boolean isOpen(int anchor) {
        return world.round() - world.coverage.lastSeen(anchor) > NEWS_ROUNDS
                && world.deaths.danger(anchor) <= 0.5
                && !world.dragons.mates.anyNear(world.grid, anchor, Rules.VISION, world.round() - NEWS_ROUNDS);
    }
}
