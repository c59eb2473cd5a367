package fathom.bot.queen;

import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.World;

/** Where the queen spends her time: behind the front, and less keen on food once the team can breed without her. */
public final class Refuge {

    private static final int HOME_RANGE = 5;

    private final Situation situation;
    private final World world;
    private final Shelter shelter;

    public Refuge(Situation situation) {
        this.situation = situation;
        world = situation.world;
        shelter = new Shelter(situation);
    }

    public void plan() {
        if (!situation.stance.precious) {
            return;
        }
        boolean breeding = world.units() < situation.whole(Param.BREEDING_UNITS);
        double wariness = breeding ? situation.weight(Param.BREEDING_WARINESS) : 1;
        for (Root root : situation.roots) {
            if (situation.isStep(root)) {
                root.add(
                        Term.RETREAT,
                        situation.weight(Param.RETREAT)
                                * wariness
                                * Math.max(-1, Math.min(1, shelter.awayFrom(world.dragons.enemies, root.tile()))));
            }
        }
        if (breeding || !world.isQueen() || world.round() >= situation.whole(Param.FEED_ROUND)) {
            return;
        }
        situation.stance.appetite *= situation.weight(Param.QUEEN_APPETITE);
        boolean homeIsQuiet = !world.dragons.enemies.anyNear(world.grid, world.home, HOME_RANGE, 0);
        if (homeIsQuiet && world.grid.apart(world.head(), world.home) > HOME_RANGE) {
            situation.pulls.steady(Term.HOMING, world.home, situation.weight(Param.HOMING));
        }
    }
}
