package fathom.bot.queen;

import fathom.bot.maths.Decay;
import fathom.bot.search.Situation;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Contacts;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/** Which way the rear lies: away from the enemies that she remembers and, if there are any, towards her teammates. */
final class Shelter {
    private static final Decay STALE = new Decay(0.93, 24);
    private static final int RANGE = 16;
    // A long sprint gains no more than this, since it ends in water that she cannot see well.
    private static final double MOST_GAIN = 1.5;
    private static final double MOST_LOSS = -3;

    private final Situation situation;
    private final World world;

    Shelter(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    /** Whether the team is large enough to hide in. */
    static boolean isWanted(Situation situation) {
        return situation.world.units() >= situation.whole(Param.SHELTER_UNITS);
    }

    /** About how many steps to the rear a tile lies. */
    double gain(int tile) {
        Contacts enemies = world.dragons.enemies;
        double fear = Math.min(1, 2 * presence(enemies));
        double gain = awayFrom(enemies, tile) - fear * awayFrom(world.dragons.mates, tile) / 2;
        return Math.max(MOST_LOSS, Math.min(MOST_GAIN, gain));
    }

    /** The mean number of steps by which a tile is farther from a team's heads than she is now. */
    double awayFrom(Contacts team, int tile) {
        double steps = 0;
        for (Contact other : team.all()) {
            int now = world.grid.manhattan(world.head(), other.head());
            steps += weight(other) * (world.grid.manhattan(tile, other.head()) - now);
        }
        situation.budget.charge(team.all().size() / 4);
        return steps / Math.max(presence(team), 0.5);
    }

    private double presence(Contacts team) {
        double total = 0;
        for (Contact other : team.all()) {
            total += weight(other);
        }
        return total;
    }

    private double weight(Contact other) {
        if (Rules.isQueen(other.id())) {
            // Their queen has as much to lose.
            return 0;
        }
        int closeness = Math.max(0, RANGE - world.grid.manhattan(world.head(), other.head()));
        return STALE.after(other.age(world.round())) * closeness / RANGE;
    }
}
