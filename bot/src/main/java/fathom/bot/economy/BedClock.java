package fathom.bot.economy;

import fathom.bot.search.Flood;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Beds;
import fathom.bot.world.World;

/** Works with the beds' countdowns: never stand on one that is about to fire, and go to one when meals have stopped. */
public final class BedClock {
    private static final int IDLE_ROUNDS = 30;

    private final Situation situation;
    private final World world;

    public BedClock(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    public void plan() {
        if (world.isQueen()) {
            return;
        }
        for (Root root : situation.roots) {
            if (situation.isStep(root)
                    && world.beds.due(root.tile()) == world.round() + 1
                    && !world.pearls.isAt(root.tile())) {
                root.add(Term.BLOCK_BED, -situation.weight(Param.BED_BLOCK));
            }
        }
        if (world.length() <= 3 && world.hunger() >= IDLE_ROUNDS && !situation.stance.busy) {
            headForIdleBed();
        }
    }

    private void headForIdleBed() {
        Flood routes = situation.routes.flood;
        for (int i = 0; i < routes.size(); i++) {
            int tile = routes.tile(i);
            if (world.beds.isBed(tile)
                    && world.beds.gap(tile) <= Beds.SLOW_GAP
                    && !world.coverage.inView(tile)
                    && world.pearls.belief(tile) >= 0.5
                    && !world.terrain.deadEnds().contains(tile)
                    && !world.heat.isHeld(false, tile)
                    && !situation.routes.mateIsCloser(tile, routes.steps(i))) {
                situation.pulls.steady(Term.IDLE_BED, tile, situation.weight(Param.IDLE_BED));
                return;
            }
        }
    }
}
