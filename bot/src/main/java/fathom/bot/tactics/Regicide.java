package fathom.bot.tactics;

import fathom.bot.search.Approach;
import fathom.bot.search.Decision;
import fathom.bot.search.Room;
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

/** Killing their queen: a strike when she is in reach, a run at her when she is in view, and the hunt. */
public final class Regicide {
    private static final int NEWS_ROUNDS = 10;
    private static final int PURSUIT_GAIN = 2;
    private static final int CLOSE = 8;
    private static final int RACE_ROUNDS = 150;

    private final Situation situation;
    private final World world;
    private final Roles roles;
    private final Sprints sprints;
    private final Room room;

    public Regicide(Situation situation, Roles roles, Sprints sprints, Room room) {
        this.room = room;
        this.situation = situation;
        world = situation.world;
        this.roles = roles;
        this.sprints = sprints;
    }

    /** QKILL: by a sprint, by a sprint into the fog, or by a child. */
    public @Nullable Decision kill() {
        Queen queen = world.dragons.theirQueen;
        // She moves first in a round, so news from this round is exact.
        if (!queen.isLocated(world.round(), 0) || !isWorthIt()) {
            return null;
        }
        int head = queen.last().head();
        if (!world.coverage.inView(head)) {
            boolean dares = world.units() >= situation.whole(Param.BLIND_STRIKE_UNITS)
                    && !situation.stance.keepsLength()
                    && world.grid.manhattan(world.head(), head) <= Approach.reach(world.length()) + 1;
            Action.Move move = dares ? sprints.intoFog(head) : null;
            return move == null
                    ? null
                    : Decision.of(move, "kill queen").at(head).noting("rams where the enemy queen was reported");
        }
        Action.Move move = world.view.queen(false) == null ? null : sprints.onto(head);
        return move == null
                ? byChild(head)
                : Decision.of(move, "kill queen").at(head).noting("rams the enemy queen");
    }

    /** A child moves in the round of its birth, from the tail, and will strike a queen that it can see. */
    private @Nullable Decision byChild(int queen) {
        int child = world.length() - Rules.SHORTEST_DRAGON;
        if (child < Rules.SHORTEST_DRAGON
                || !world.body.isWhole()
                || !room.hasSlot()
                || situation.stance.keepsLength()) {
            return null;
        }
        int tail = world.body.segment(world.length() - 1);
        int reach = Math.min(CLOSE, Approach.reach(child));
        situation.approach.to(queen, reach);
        return world.grid.apart(tail, queen) <= Rules.VISION && situation.approach.cost(tail) <= reach
                ? Decision.of(new Action.Split(child), "ambush")
                        .at(queen)
                        .noting("splits to strike the enemy queen from the tail")
                : null;
    }

    /** A free move of several steps that gains on her and keeps clear of our own queen. */
    public @Nullable Decision pursue() {
        Sighting queen = world.view.queen(false);
        if (queen == null
                || world.dragons.theirQueen.isSealed()
                || Rules.freeSteps(world.length()) < PURSUIT_GAIN
                || !isAffordable()
                || !isWorthIt()
                || situation.stance.precious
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

        int hunters = Math.min(situation.whole(Param.HUNTERS), Math.max(1, world.units() / 4));
        if (!gone
                && isAffordable()
                && rank(target) < hunters
                && situation.pulls.steady(Term.REGICIDE, target, situation.weight(Param.REGICIDE))) {
            situation.stance.busy = true;
        }
    }

    /**
     * The team's last dragon holds back, since its death would lose the game. So does one on which the opening race
     * depends: a queen who is chased off her food breeds little, and the team that wins the race can kill her later.
     */
    private boolean isWorthIt() {
        double bounty = situation.weight(Param.BOUNTY) + world.units() * situation.weight(Param.BOUNTY_PER_UNIT);
        return world.units() > 1 && (world.round() >= RACE_ROUNDS || world.length() + roles.pearlsAtHand() < bounty);
    }

    /** Whether the team can spare this dragon's time. */
    private boolean isAffordable() {
        return world.units() >= situation.whole(Param.REGICIDE_UNITS) && !roles.isFeasting();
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
