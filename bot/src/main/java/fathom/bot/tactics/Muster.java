package fathom.bot.tactics;

import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.World;

/** Sends idle dragons to the front. Numbers decide a melee, and the team that wins those takes the other's beds. */
public final class Muster {
    private static final int LONG_ENEMY = 8;
    private static final int FRESH_ROUNDS = 6;

    private final Situation situation;
    private final World world;

    public Muster(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    /** Sends a short dragon at a long enemy nearby, which may be their king. */
    public void usurp() {
        if (world.round() < situation.whole(Param.RESERVE_ROUND) || !isFree()) {
            return;
        }
        Contact longest = null;
        for (Contact enemy : world.dragons.enemies.all()) {
            int age = enemy.age(world.round());
            boolean near = age <= FRESH_ROUNDS
                    && age + world.grid.manhattan(world.head(), enemy.head()) <= situation.whole(Param.USURP_RANGE);
            longest = near && enemy.length() > (longest == null ? LONG_ENEMY : longest.length()) ? enemy : longest;
        }
        if (longest != null) {
            situation.stance.busy =
                    situation.pulls.steady(Term.USURP, longest.head(), situation.weight(Param.REGICIDE));
        }
    }

    public void plan() {
        if (world.units() < situation.whole(Param.MUSTER_UNITS)
                || !isFree()
                || world.length() > situation.whole(Param.MUSTER_LENGTH)) {
            return;
        }
        Contact quarry = null;
        int least = situation.whole(Param.MUSTER_RANGE);
        for (Contact enemy : world.dragons.enemies.all()) {
            int effort = enemy.age(world.round()) + world.grid.manhattan(world.head(), enemy.head());
            boolean gone = enemy.age(world.round()) > 0 && world.coverage.inView(enemy.head());
            if (effort < least && !gone) {
                quarry = enemy;
                least = effort;
            }
        }
        if (quarry != null) {
            situation.stance.busy = situation.pulls.steady(Term.MUSTER, quarry.head(), situation.weight(Param.MUSTER));
        }
    }

    private boolean isFree() {
        return !situation.stance.precious && !situation.stance.grower && !situation.stance.busy;
    }
}
