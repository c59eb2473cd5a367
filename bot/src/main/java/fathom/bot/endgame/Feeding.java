package fathom.bot.endgame;

import fathom.bot.queen.Haven;
import fathom.bot.search.Decision;
import fathom.bot.search.Flood;
import fathom.bot.search.Guards;
import fathom.bot.search.Obstacles;
import fathom.bot.search.Routes;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Dragons;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Turns the swarm into length at the end: dragons walk to one head and die near it. They feed the queen, whose length is
 * the first tie-break, unless one of the two queens is dead. Then they feed the king. It begins late, because a swarm
 * holds the beds and a long dragon is a target.
 */
public final class Feeding {
    // Later drops could not be collected.
    private static final int LAST_ROUND = 496;
    private static final int GUARDS_UNTIL = 480;
    private static final int QUEEN_NEWS_ROUNDS = 40;
    private static final int KING_NEWS_ROUNDS = 20;
    private static final int DROP_STEPS = 4;
    private static final int RATION_STEPS = 3;
    private static final int SWIFT_LENGTH = 5;
    private static final int PATIENCE = 30;
    private static final int LONGEST_WALK = 25;
    private static final int LEAST_SHOWN = 4;
    private static final int CLEAR_LEAD = 6;
    // A prime, so that ids in a run get rounds far apart.
    private static final int SCATTER = 37;

    private final Situation situation;
    private final World world;
    private final Guards guards;

    public Feeding(Situation situation, Guards guards) {
        this.situation = situation;
        world = situation.world;
        this.guards = guards;
    }

    /** Whether it is time for the queen to grow, since the other may be alive to compare lengths with. */
    public static boolean isQueenFed(Situation situation) {
        World world = situation.world;
        return world.round() >= situation.whole(Param.FEED_ROUND) && !world.dragons.theirQueen.isDead();
    }

    /** Returns the suicide, if this is the moment for it. Otherwise it may add a pull. */
    public @Nullable Decision plan() {
        int first = situation.whole(Param.FEED_ROUND);
        boolean open = world.round() >= first;
        Contact fed = world.round() < first - LONGEST_WALK || world.isQueen() ? null : whomToFeed();
        if (fed == null) {
            boolean eats = !world.isQueen() || !world.dragons.theirQueen.isDead();
            double keen = world.isQueen() ? situation.weight(Param.FED_APPETITE) : 2;
            situation.stance.appetite = open && situation.stance.precious && eats ? keen : situation.stance.appetite;
            return null;
        }
        situation.stance.sparedHead = open ? fed.head() : situation.stance.sparedHead;
        int fewest = world.round() < GUARDS_UNTIL ? situation.whole(Param.FEED_GUARDS) : 2;
        if (world.round() > LAST_ROUND || world.units() <= fewest || situation.stance.busy) {
            return null;
        }
        Sighting inView = world.view.find(fed.id());
        if (inView != null && inView.hasHead() && situation.routes.stepsTo(fed.head()) <= DROP_STEPS) {
            situation.pulls.aim(Term.FEED, fed.head());
            return open ? drop(inView) : null;
        }
        walk(fed);
        return null;
    }

    /** A queen of 5 takes two steps a turn and outruns the swarm, so a team that can afford it keeps her that long. */
    public @Nullable Decision ration() {
        Sighting queen = world.view.queen(true);
        if (queen == null
                || !queen.isWhole()
                || queen.visible() >= SWIFT_LENGTH
                || world.dragons.ourQueen.isSealed()
                || !Haven.isWanted(situation)
                || world.units() < situation.whole(Param.RATION_UNITS)) {
            return null;
        }
        situation.stance.sparedHead = queen.head();
        boolean gives = world.length() <= (world.isCrowded() ? 2 : 1) * SWIFT_LENGTH
                && world.view.enemies().isEmpty()
                && situation.routes.stepsTo(queen.head()) <= RATION_STEPS
                && backlog(queen.head()) == 0;
        return gives
                ? Decision.of(guards.intoOwnNeck(), "ration").at(queen.head()).noting("dies to make the queen swift")
                : null;
    }

    private @Nullable Decision drop(Sighting fed) {
        situation.trace().value("feederOf", fed.id());
        // What is known of a length may be stale, and a stub must not be fed as the king that it was.
        boolean worthy = fed.isQueen() || fed.visible() >= Math.min(world.length(), LEAST_SHOWN);
        boolean wanted = worthy
                && backlog(fed.head()) < situation.whole(Param.FEED_BACKLOG)
                && world.view.enemies().isEmpty();
        return wanted
                ? Decision.of(guards.intoOwnNeck(), "feed").at(fed.head()).noting("feeds dragon " + fed.id())
                : null;
    }

    /** Each id has a round of its own in which to arrive, so that no crowd forms and no message is needed. */
    private void walk(Contact fed) {
        int appointment = situation.whole(Param.FEED_ROUND) + world.id * SCATTER % situation.whole(Param.FEED_SPREAD);
        int arrival = world.round() + world.grid.manhattan(world.head(), fed.head());
        situation.trace().value("feederOf", fed.id());
        situation.trace().value("feedsInRound", appointment);
        boolean due = arrival >= appointment || situation.stance.precious;
        if (due && arrival <= LAST_ROUND && arrival > world.round() + 1 && !isQueued(fed.head())) {
            situation.stance.busy = situation.pulls.steady(Term.FEED, fed.head(), situation.weight(Param.FEED));
            situation.stance.precious &= !situation.stance.busy;
        }
    }

    private @Nullable Contact whomToFeed() {
        Dragons dragons = world.dragons;
        // A queen who has not grown after so long is out of reach, for any feeder that cannot see her.
        boolean growing = world.view.queen(true) != null
                || dragons.ourQueen.last().length() > 4
                || dragons.ourQueen.last().round() < situation.whole(Param.FEED_ROUND) + PATIENCE;
        if (dragons.ourQueen.isLocated(world.round(), QUEEN_NEWS_ROUNDS) && growing && !dragons.theirQueen.isDead()) {
            // The king is kept, in case both queens die.
            return situation.stance.keepsLength() && world.length() >= situation.whole(Param.PRECIOUS_LENGTH) / 2
                    ? null
                    : dragons.ourQueen.last();
        }
        Contact king = dragons.longestMate;
        boolean known = king.id() != world.id && king.age(world.round()) <= KING_NEWS_ROUNDS;
        // A long dragon is the next king, until it is time to walk over.
        boolean spare = situation.stance.precious
                && 2 * world.length() >= king.length()
                && world.round() + world.grid.manhattan(world.head(), king.head()) < situation.whole(Param.HEDGE_ROUND);
        // An heir hears of its own length as its parent's for a while.
        spare |= situation.stance.precious
                && king.length() < world.length() + CLEAR_LEAD
                && world.view.find(king.id()) == null;
        return known && !spare && king.outranks(world.length(), world.id) ? king : null;
    }

    /** Whether enough teammates are ahead already. More would only box the head in. */
    private boolean isQueued(int head) {
        int own = world.grid.manhattan(world.head(), head);
        int ahead = 0;
        for (Sighting mate : world.view.mates()) {
            ahead += mate.head() != head && world.grid.manhattan(mate.head(), head) < own ? 1 : 0;
        }
        return own <= 2 * Rules.VISION && ahead >= situation.whole(Param.FEED_QUEUE);
    }

    private int backlog(int head) {
        Flood flood = situation.flood.begin(Obstacles.GONE, 0, false).frozen().seed(head);
        int pearls = 0;
        for (int i = 0, size = flood.grow(Routes.FAR, DROP_STEPS); i < size; i++) {
            pearls += world.pearls.isAt(flood.tile(i)) ? 1 : 0;
        }
        return pearls;
    }
}
