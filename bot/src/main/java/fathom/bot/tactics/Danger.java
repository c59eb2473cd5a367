package fathom.bot.tactics;

import fathom.bot.search.Approach;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.search.Walk;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/** What the real step risks from enemies: those in view that could strike it and would gain, and those heard of. */
public final class Danger {
    private static final int HEARD_RANGE = 4;
    private static final int HEARD_ROUNDS = 8;
    private static final int FARTHEST = 7;

    private final Situation situation;
    private final World world;
    private final Trades trades;

    public Danger(Situation situation, Trades trades) {
        this.situation = situation;
        world = situation.world;
        this.trades = trades;
    }

    public void price() {
        for (Root root : situation.roots) {
            if (situation.isStep(root)
                    && !situation.stance.precious
                    && !world.dragons.enemies.all().isEmpty()) {
                situation.walk.sprint(root.side(), root.tile());
                root.add(Term.STRIKE_RISK, -situation.weight(Param.STRIKE_RISK) * situation.stance.caution * strikes());
                root.add(Term.HEARD_RISK, -situation.weight(Param.HEARD_RISK) * heard());
                situation.walk.back();
            }
        }
    }

    private double strikes() {
        Walk walk = situation.walk;
        int range = 0;
        for (Sighting enemy : world.view.enemies()) {
            range = mayAim(enemy) ? Math.max(range, Math.min(FARTHEST, Approach.reach(enemy.likelyLength()))) : range;
        }
        if (range == 0) {
            return 0;
        }
        situation.approach.to(walk.head(), range);
        double worst = 0;
        for (Sighting enemy : world.view.enemies()) {
            if (mayAim(enemy) && situation.approach.cost(enemy.head()) <= Approach.reach(enemy.likelyLength())) {
                double floor = situation.stance.keepsLength() || world.units() <= 2 ? 0.3 * walk.length() : 0;
                worst = Math.max(worst, Math.max(floor, trades.worth(enemy, walk.head(), walk.length(), false)));
            }
        }
        return worst;
    }

    /** Nobody aims at a head that it cannot see, and a queen has more to lose than any trade could bring her. */
    private boolean mayAim(Sighting enemy) {
        return !enemy.isQueen() && world.grid.apart(enemy.head(), situation.walk.head()) <= Rules.VISION;
    }

    private double heard() {
        double risk = 0;
        for (Contact enemy : world.dragons.enemies.all()) {
            int age = enemy.age(world.round());
            if (age <= HEARD_ROUNDS && !world.coverage.inView(enemy.head())) {
                int closeness = Math.max(0, HEARD_RANGE + 1 - world.grid.apart(enemy.head(), situation.walk.head()));
                risk += closeness / (HEARD_RANGE + 1.0) * (1 - age / (HEARD_ROUNDS + 1.0));
            }
        }
        return risk * situation.walk.length();
    }
}
