package fathom.bot.endgame;

import fathom.bot.search.Routes;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.World;

/** Lets a big army win by elimination, instead of waiting to lose on length. */
public final class LateHunt {
    private static final int LONGEST_HUNTER = 8;
    private static final int NEWS_ROUNDS = 6;

    private final Situation situation;
    private final World world;

    public LateHunt(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    /** Sends a short dragon at a long enemy nearby, which may be their king. */
    public void usurp() {
        if (world.round() < situation.whole(Param.HUNT_ROUND)
                || situation.stance.grower
                || world.isQueen()
                || situation.stance.busy) {
            return;
        }
        Contact longest = null;
        for (Contact enemy : world.dragons.enemies.all()) {
            int age = enemy.age(world.round());
            boolean near = age <= NEWS_ROUNDS
                    && age + world.grid.manhattan(world.head(), enemy.head()) <= situation.whole(Param.USURP_RANGE);
            longest = near && enemy.length() > (longest == null ? LONGEST_HUNTER : longest.length()) ? enemy : longest;
        }
        if (longest != null) {
            situation.stance.busy =
                    situation.pulls.steady(Term.LATE_HUNT, longest.head(), situation.weight(Param.REGICIDE));
        }
    }

    public void plan() {
        if (world.round() < situation.whole(Param.HUNT_ROUND)
                || world.units() < situation.whole(Param.HUNT_UNITS)
                || world.isQueen()
                || world.length() > LONGEST_HUNTER
                || situation.stance.grower
                || situation.stance.busy) {
            return;
        }
        Contact quarry = null;
        int least = Routes.FAR;
        for (Contact enemy : world.dragons.enemies.all()) {
            int age = enemy.age(world.round());
            int effort = age + world.grid.manhattan(world.head(), enemy.head());
            if (age <= NEWS_ROUNDS && effort < least) {
                quarry = enemy;
                least = effort;
            }
        }
        if (quarry != null) {
            situation.stance.busy = situation.pulls.steady(Term.LATE_HUNT, quarry.head(), situation.weight(Param.HUNT));
        }
    }
}
