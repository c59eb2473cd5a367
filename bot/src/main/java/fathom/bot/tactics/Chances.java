package fathom.bot.tactics;

import fathom.bot.search.Approach;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;

/** What the real step gains from the enemies in view: a pearl that they lose, or the threat of a good trade. */
public final class Chances {
    private static final int SNATCH_STEPS = 2;
    private static final double MOST_WORTH = 3;

    private final Situation situation;
    private final World world;
    private final Roles roles;
    private final Trades trades;

    public Chances(Situation situation, Roles roles, Trades trades) {
        this.situation = situation;
        world = situation.world;
        this.roles = roles;
        this.trades = trades;
    }

    public void price() {
        for (Root root : situation.roots) {
            if (situation.isStep(root) && !situation.stance.precious) {
                price(root);
            }
        }
    }

    private void price(Root root) {
        boolean eats = world.pearls.isAt(root.tile());
        int length = world.length() + (eats ? 1 : 0);
        boolean contested = false;
        double threat = 0;
        for (Sighting enemy : world.view.enemies()) {
            int distance = world.grid.manhattan(enemy.head(), root.tile());
            contested |= distance <= SNATCH_STEPS;
            // One step beyond reach, since the enemy moves first and mostly comes for the same pearls.
            if (!enemy.isQueen() && roles.mayRam(enemy) && distance <= Approach.reach(length) + 1) {
                threat = Math.max(threat, trades.worth(enemy, enemy.head(), length, true));
            }
        }
        root.add(Term.AMBUSH, situation.weight(Param.AMBUSH) * Math.min(MOST_WORTH, threat));
        root.add(Term.SNATCH, eats && contested ? situation.weight(Param.SNATCH) : 0);
    }
}
