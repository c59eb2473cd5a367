package fathom.bot.tactics;

import fathom.bot.maths.Curves;
import fathom.bot.search.Approach;
import fathom.bot.search.Decision;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Mark;
import org.jspecify.annotations.Nullable;

/**
 * A head-on collision kills both dragons, so its worth is the difference in length plus the drops, which go mostly to
 * the team with more heads near. The same model, with the roles swapped, says where it would pay an enemy to strike us.
 */
public final class Trades {
    private static final double TAKEN = 50;
    private static final int FAR = 8;

    private final Situation situation;
    private final World world;
    private final Roles roles;
    private final Sprints sprints;

    public Trades(Situation situation, Roles roles, Sprints sprints) {
        this.situation = situation;
        world = situation.world;
        this.roles = roles;
        this.sprints = sprints;
    }

    /**
     * The worth to the attacker's team.
     *
     * @param within3 the attacker's team's other heads within 3 of the tile, less the victim's team's
     * @param lead how many steps nearer the attacker's team's nearest other head is
     * @param spoils the factor on the drops
     */
    static double worth(int attacker, int victim, int within3, int within5, int lead, double spoils) {
        double share =
                Curves.logistic(0.273 + 0.038 * within3 + 0.098 * within5 + 0.278 * Math.max(-4, Math.min(4, lead)));
        int drops = (attacker + 1) / 2 + (victim + 1) / 2;
        return victim - attacker + (2 * share - 1) * spoils * drops;
    }

    /** The worth of a collision between this dragon and an enemy on a tile, to whichever of the two strikes. */
    double worth(Sighting enemy, int tile, int ownLength, boolean weStrike) {
        int within3 = 0;
        int within5 = 0;
        int ours = FAR;
        int theirs = FAR;
        for (Sighting other : world.view.others()) {
            if (other.hasHead() && other.id() != enemy.id()) {
                int sign = other.isFriend() ? 1 : -1;
                int apart = world.grid.apart(other.head(), tile);
                int steps = world.grid.manhattan(other.head(), tile);
                within3 += apart <= 3 ? sign : 0;
                within5 += apart <= 5 ? sign : 0;
                ours = other.isFriend() ? Math.min(ours, steps) : ours;
                theirs = other.isFriend() ? theirs : Math.min(theirs, steps);
            }
        }
        situation.budget.charge(world.view.others().size());
        double spoils = situation.weight(Param.SPOILS);
        return weStrike
                ? worth(ownLength, enemy.likelyLength(), within3, within5, theirs - ours, spoils)
                : worth(enemy.likelyLength(), ownLength, -within3, -within5, ours - theirs, spoils);
    }

    /** Makes a step onto an enemy head legal, where that trade is worth taking. */
    public void offerSteps() {
        for (Root root : situation.roots) {
            Sighting enemy = root.tile() < 0 ? null : world.view.occupant(root.tile());
            if (enemy != null && !enemy.isFriend() && enemy.head() == root.tile() && roles.mayRam(enemy)) {
                double worth = judge(enemy);
                if (worth >= situation.weight(Param.TRADE_WORTH)) {
                    root.settle();
                    root.add(Term.TRADE, TAKEN + worth);
                    situation.pulls.aim(Term.TRADE, root.tile());
                }
            }
        }
    }

    /** The best trade that takes two or more steps. */
    public @Nullable Decision sprint() {
        Decision best = null;
        double most = situation.weight(Param.TRADE_WORTH);
        for (Sighting enemy : world.view.enemies()) {
            int distance = world.grid.manhattan(world.head(), enemy.head());
            if (roles.mayRam(enemy) && distance > 1 && distance <= Approach.reach(world.length()) + 1) {
                double worth = judge(enemy);
                Action.Move move = worth >= most ? sprints.onto(enemy.head()) : null;
                worth -= move == null ? 0 : situation.weight(Param.TRADE_WASTE) * waste(move);
                if (move != null && worth >= most) {
                    most = worth;
                    best = Decision.of(move, "trade").at(enemy.head());
                }
            }
        }
        return best;
    }

    /** The pearls that pay for a sprint die with it, and so does the child that a dragon of 4 could have had. */
    private int waste(Action.Move move) {
        int waste = world.length() / 4;
        for (int tile : situation.walk.tilesOf(move)) {
            waste += world.pearls.isAt(tile) ? 1 : 0;
        }
        return waste;
    }

    private double judge(Sighting enemy) {

        double worth = worth(enemy, enemy.head(), world.length(), true);
        if (situation.trace().wants(Kind.MARK)) {
            situation
                    .trace()
                    .add(Mark.arrow("trade", "for dragon " + enemy.id(), world.head(), enemy.head())
                            .with("worth", worth));
        }
        return worth;
    }
}
