package fathom.bot.tactics;

import fathom.bot.endgame.Crown;
import fathom.bot.queen.Haven;
import fathom.bot.search.Approach;
import fathom.bot.search.Decision;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Queen;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import org.jspecify.annotations.Nullable;

/** QGUARD: ram an enemy that could strike our queen, or stand in its way; and meet any that comes near her. */
public final class QueenGuard {
    private static final int NEWS_ROUNDS = 12;
    private static final int HIDDEN_LENGTH = 4;
    private static final int FARTHEST = 8;
    private static final int KING_RANGE = 5;

    private final Situation situation;
    private final World world;
    private final Roles roles;
    private final Sprints sprints;

    public QueenGuard(Situation situation, Roles roles, Sprints sprints) {
        this.situation = situation;
        world = situation.world;
        this.roles = roles;
        this.sprints = sprints;
    }

    public @Nullable Decision defend() {
        Sighting queen = world.view.queen(true);
        for (Sighting enemy : world.view.enemies()) {
            // She moves first in a round, so only an enemy that moves after us can still strike her in this one.
            boolean striker = queen != null && !enemy.isQueen() && enemy.id() > world.id && canStrike(enemy, queen);
            if (striker) {
                Action.Move ram = sprints.onto(enemy.head());
                if (ram != null) {
                    return Decision.of(ram, "guard")
                            .at(enemy.head())
                            .noting("rams dragon " + enemy.id() + " to save the queen");
                }
            }
            Root block = striker && queen != null ? block(enemy, queen) : null;
            if (block != null) {
                return Decision.of(block.move(), "shield").at(enemy.head());
            }
        }
        return null;
    }

    /** Pulls the dragon to the nearest enemy that is closing on her. */
    public void plan() {
        Contact nearest = null;
        int least = FARTHEST + 1;
        for (Contact enemy : world.dragons.enemies.all()) {
            int distance = world.grid.manhattan(world.head(), enemy.head());
            if (enemy.age(world.round()) <= 1
                    && !Rules.isQueen(enemy.id())
                    && distance < least
                    && bounty(enemy.head()) > 0) {
                nearest = enemy;
                least = distance;
            }
        }
        if (nearest != null && roles.isExpendable() && !roles.isFeasting()) {
            situation.stance.busy |= situation.pulls.steady(Term.GUARD, nearest.head(), situation.weight(Param.GUARD));
        }
    }

    /** What it is worth, in segments, to be rid of an enemy head for being near the queen or a long king. */
    public double bounty(int head) {
        Queen queen = world.dragons.ourQueen;
        Contact king = Crown.guardedKing(situation);
        int inside = 0;
        if (king != null && king.age(world.round()) <= 3) {
            inside = KING_RANGE - world.grid.manhattan(head, king.head());
        }
        if (queen.isLocated(world.round(), Haven.isWanted(situation) ? NEWS_ROUNDS : 3)) {
            int range = situation.whole(Haven.isWanted(situation) ? Param.GUARD_RANGE : Param.EARLY_GUARD_RANGE);
            inside = Math.max(
                    inside, range - world.grid.manhattan(head, queen.last().head()));
        }
        return Math.max(0, inside) * situation.weight(Param.GUARD_BOUNTY);
    }

    private boolean canStrike(Sighting enemy, Sighting queen) {
        int length = enemy.isWhole() ? enemy.visible() : Math.max(enemy.visible() + 1, HIDDEN_LENGTH);
        int reach = Math.min(FARTHEST, Approach.reach(length));
        situation.approach.to(queen.head(), reach);
        return situation.approach.cost(enemy.head()) <= reach;
    }

    /** A step that leaves the enemy no way to her, and her a way out. */
    private @Nullable Root block(Sighting enemy, Sighting queen) {
        for (Root root : situation.roots) {
            if (situation.isStep(root)) {
                situation.walk.sprint(root.side(), root.tile());
                boolean blocks = !canStrike(enemy, queen) && situation.freeSides(queen.head()) > 0;
                situation.walk.back();
                if (blocks) {
                    return root;
                }
            }
        }
        return null;
    }
}
