package fathom.bot.tactics;

import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.World;

/** What the real step risks from enemies that are out of view. Those in view are left to the melee. */
public final class Danger {
    private static final int HEARD_RANGE = 4;
    private static final int HEARD_ROUNDS = 8;

    private final Situation situation;
    private final World world;

    public Danger(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    public void price() {
        for (Root root : situation.roots) {
            if (situation.isStep(root)
                    && !situation.stance.precious
                    && !world.dragons.enemies.all().isEmpty()) {
                situation.walk.sprint(root.side(), root.tile());

                root.add(Term.HEARD_RISK, -situation.weight(Param.HEARD_RISK) * heard());
                situation.walk.back();
            }
        }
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
