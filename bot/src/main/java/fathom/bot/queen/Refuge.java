package fathom.bot.queen;

import fathom.bot.maths.Decay;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.World;

/** Where the queen spends her time: behind the front, and less keen on food once the team can breed without her. */
public final class Refuge {
    private static final Decay STALE = new Decay(0.9, 24);
    private static final int RANGE = 16;
    private static final int HOME_RANGE = 5;

    private final Situation situation;
    private final World world;

    public Refuge(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    public void plan() {
        if (!world.isQueen()) {
            return;
        }
        boolean breeding = world.units() < situation.whole(Param.BREEDING_UNITS);
        double wariness = breeding ? situation.weight(Param.BREEDING_WARINESS) : 1;
        for (Root root : situation.roots) {
            if (situation.isStep(root)) {
                root.add(Term.RETREAT, situation.weight(Param.RETREAT) * wariness * retreat(root.tile()));
            }
        }
        if (breeding || world.round() >= situation.whole(Param.FEED_ROUND)) {
            return;
        }
        situation.stance.appetite *= situation.weight(Param.QUEEN_APPETITE);
        boolean homeIsQuiet = !world.dragons.enemies.anyNear(world.grid, world.home, HOME_RANGE, 0);
        if (homeIsQuiet && world.grid.apart(world.head(), world.home) > HOME_RANGE) {
            situation.pulls.steady(Term.HOMING, world.home, situation.weight(Param.HOMING));
        }
    }

    /** From -1 for a step towards all the enemies that she remembers, to 1 for a step away from all. */
    private double retreat(int tile) {
        double gained = 0;
        double total = 0;
        for (Contact enemy : world.dragons.enemies.all()) {
            int distance = world.grid.manhattan(world.head(), enemy.head());
            double weight = STALE.after(enemy.age(world.round())) * Math.max(0, RANGE - distance) / RANGE;
            gained += weight * Integer.signum(world.grid.manhattan(tile, enemy.head()) - distance);
            total += weight;
        }
        return gained / Math.max(total, 0.5);
    }
}
