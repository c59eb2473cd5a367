package fathom.bot.tactics;

import fathom.bot.search.Decision;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.search.Walk;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Queen;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import org.jspecify.annotations.Nullable;

/** Killing their queen: a strike at any price when she is in reach, a run at her when she is in view, and the hunt. */
public final class Regicide {
    private static final int NEWS_ROUNDS = 10;
    private static final int PURSUIT_GAIN = 2;
    private static final int CLOSE = 8;

    private final Situation situation;
    private final World world;
    private final Sprints sprints;

    public Regicide(Situation situation, Sprints sprints) {
        this.situation = situation;
        world = situation.world;
        this.sprints = sprints;
    }

    /** QKILL. The team's last dragon holds back, since its death would lose the game. */
    public @Nullable Decision kill() {
        Sighting queen = world.view.queen(false);
        Action.Move move = queen == null || world.units() == 1 ? null : sprints.onto(queen.head());
        if (queen == null || move == null) {
            return null;
        }
        return Decision.of(move, "kill queen").at(queen.head()).noting("rams the enemy queen");
    }

    /** A free move of several steps that gains on her and keeps clear of our own queen. */
    public @Nullable Decision pursue() {
        Sighting queen = world.view.queen(false);
        if (queen == null
                || world.dragons.theirQueen.isSealed()
                || Rules.freeSteps(world.length()) < PURSUIT_GAIN
                || situation.stance.keepsLength()) {
            return null;
        }
        Walk walk = situation.walk;
        situation.approach.to(queen.head(), CLOSE);
        for (boolean gained = true; gained && walk.steps() < Math.min(CLOSE, Rules.freeSteps(world.length())); ) {
            gained = stepCloser();
        }
        boolean worthIt = walk.steps() >= PURSUIT_GAIN && situation.freeSides(walk.head()) > 0;
        Decision decision = worthIt ? Decision.of(walk.move(), "pursue").at(queen.head()) : null;
        walk.rest();
        return decision;
    }

    /** Sends the few who would get there first to where she was last placed. */
    public void plan() {
        Queen queen = world.dragons.theirQueen;
        if (world.isQueen() || situation.stance.grower || !queen.isLocated(world.round(), NEWS_ROUNDS)) {
            return;
        }
        int target = queen.last().head();
        boolean gone = world.view.queen(false) == null && world.grid.apart(target, world.head()) <= 1;
        boolean affordable = world.units() >= situation.whole(Param.REGICIDE_UNITS);
        int hunters = Math.min(situation.whole(Param.HUNTERS), Math.max(1, world.units() / 4));
        if (!gone
                && affordable
                && rank(target) < hunters
                && situation.pulls.steady(Term.REGICIDE, target, situation.weight(Param.REGICIDE))) {
            situation.stance.busy = true;
            // Length is reach.
            situation.stance.staysWhole |= world.grid.manhattan(target, world.head()) <= CLOSE;
        }
    }

    private int rank(int target) {
        int own = world.grid.manhattan(world.head(), target) / Rules.freeSteps(world.length());
        int rank = 0;
        for (Contact mate : world.dragons.mates.all()) {
            int age = mate.age(world.round());
            int theirs = world.grid.manhattan(mate.head(), target) / Rules.freeSteps(mate.length()) + age;
            boolean ahead = theirs < own || (theirs == own && mate.id() < world.id);
            rank += ahead && age <= 2 && !Rules.isQueen(mate.id()) ? 1 : 0;
        }
        return rank;
    }

    private boolean stepCloser() {
        Walk walk = situation.walk;
        Sighting ours = world.view.queen(true);
        for (int side = 0; side < 4; side++) {
            int to = world.terrain.next(walk.head(), side);
            if (walk.canSprintTo(to)
                    && situation.approach.cost(to) < situation.approach.cost(walk.head())
                    && (ours == null || world.grid.apart(to, ours.head()) > 1)) {
                walk.sprint(side, to);
                return true;
            }
        }
        return false;
    }
}
