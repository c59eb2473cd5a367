package fathom.bot.tactics;

import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;

/**
 * Who goes for a visible enemy. The nearest teammate attacks, and the next four hover to collect the drops. Squads only
 * steer: the trade model decides whether to strike.
 */
public final class Squads {
    private static final int SUPPORTERS = 4;
    private static final int SUPPORT_STEPS = 5;
    private static final int THREAT_RANGE = 8;
    private static final int NO_TARGET = Integer.MIN_VALUE;

    private final Situation situation;
    private final World world;
    private final Roles roles;

    public Squads(Situation situation, Roles roles) {
        this.situation = situation;
        world = situation.world;
        this.roles = roles;
    }

    public void plan() {
        Sighting target = null;
        int bestRank = SUPPORTERS + 1;
        for (Sighting enemy : world.view.enemies()) {
            int rank = roles.isExpendable() && !enemy.isQueen() && gain(enemy) != NO_TARGET ? rank(enemy) : bestRank;
            if (rank < bestRank || (rank == bestRank && target != null && gain(enemy) > gain(target))) {
                target = enemy;
                bestRank = rank;
            }
        }
        if (target == null) {
            return;
        }
        situation.trace().value("squad", bestRank == 0 ? "attacker" : "supporter");
        situation.trace().value("squadTarget", target.id());
        if (bestRank == 0) {
            situation.stance.busy = true;
            situation.pulls.fading(
                    Term.ATTACK, target.head(), situation.weight(Param.ATTACK) * (1 + gain(target) / 4.0));
        } else {
            situation.pulls.hover(Term.SUPPORT, target.head(), SUPPORT_STEPS, situation.weight(Param.SUPPORT));
        }
    }

    /** The length gained by trading with an enemy that is prey, or that threatens a grower. */
    private int gain(Sighting enemy) {
        int atStake = 0;
        for (Sighting mate : world.view.mates()) {
            if (roles.isGrower(mate.id(), mate.visible())
                    && world.grid.manhattan(mate.head(), enemy.head()) <= THREAT_RANGE) {
                atStake = Math.max(atStake, Math.max(mate.visible(), enemy.visible()));
            }
        }
        if (atStake > 0) {
            return Math.max(0, atStake - world.length());
        }
        int gain = enemy.visible() - world.length();
        boolean prey = world.units() >= situation.whole(Param.PREY_UNITS) && gain >= situation.whole(Param.PREY_LEAD);
        return prey ? gain : NO_TARGET;
    }

    private int rank(Sighting enemy) {
        int own = world.grid.manhattan(world.head(), enemy.head());
        int rank = 0;
        for (Sighting mate : world.view.mates()) {
            int theirs = world.grid.manhattan(mate.head(), enemy.head());
            boolean ahead = theirs < own || (theirs == own && mate.id() < world.id);
            rank += ahead && !mate.isQueen() && !roles.isGrower(mate.id(), mate.visible()) ? 1 : 0;
        }
        return rank;
    }
}
