package fathom.bot.queen;

import fathom.bot.endgame.Feeding;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.World;

/** Where the queen spends her time: behind the front, and less keen on food once the team can breed without her. */
public final class Refuge {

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
        if (breeding || !world.isQueen() || Feeding.isQueenFed(situation)) {
            return;
        }
        boolean full = Haven.isWanted(situation) && world.length() >= situation.whole(Param.QUEEN_LENGTH);
        situation.stance.appetite *= full ? 0 : situation.weight(Param.QUEEN_APPETITE);
    }
}
