package fathom.bot.endgame;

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
 * Turns the swarm into length at the end: dragons walk to one head and die beside it. They feed the queen, whose length
 * is the first tie-break, unless one of the two queens is dead. Then they feed the king.
 */
public final class Feeding {
    // Later drops could not be collected.
    private static final int LAST_ROUND = 496;
    private static final int QUEEN_NEWS_ROUNDS = 40;
    private static final int KING_NEWS_ROUNDS = 20;
    private static final int DROP_STEPS = 3;
    private static final int PATIENCE = 40;
    private static final int QUEUE = 3;
    private static final int GUARDS = 6;
    private static final int GUARDS_UNTIL = 480;

    private final Situation situation;
    private final World world;
    private final Guards guards;

    public Feeding(Situation situation, Guards guards) {
        this.situation = situation;
        world = situation.world;
        this.guards = guards;
    }

    /** Returns the suicide, if this is the moment for it. Otherwise it may add a pull. */
    public @Nullable Decision plan() {
        if (world.round() < situation.whole(Param.FEED_ROUND)) {
            return null;
        }
        if (world.isQueen()) {
            situation.stance.appetite = world.dragons.theirQueen.isDead() ? 1 : 2;
            return null;
        }
        Contact fed = whomToFeed();
        if (fed == null) {
            return null;
        }
        situation.trace().value("feederOf", fed.id());
        situation.stance.sparedHead = fed.head();
        int fewest = world.round() < GUARDS_UNTIL && Rules.isQueen(fed.id()) ? GUARDS : 2;
        if (world.round() > LAST_ROUND || world.units() <= fewest || situation.stance.busy || isQueued(fed.head())) {
            return null;
        }
        Sighting inView = world.view.find(fed.id());
        int steps = situation.routes.stepsTo(fed.head());
        if (inView != null && inView.hasHead() && steps <= DROP_STEPS) {
            boolean wanted = backlog(fed.head()) < situation.whole(Param.FEED_BACKLOG)
                    && world.view.enemies().isEmpty();
            return wanted
                    ? Decision.of(guards.intoOwnNeck(), "feed").at(fed.head()).noting("feeds dragon " + fed.id())
                    : null;
        }
        if (world.round() + steps <= LAST_ROUND && steps > 1) {
            situation.stance.busy = situation.pulls.steady(Term.FEED, fed.head(), situation.weight(Param.FEED));
        }
        return null;
    }

    private @Nullable Contact whomToFeed() {
        Dragons dragons = world.dragons;
        // A queen who has not grown after so long is out of reach, for any feeder that cannot see her.
        boolean growing = world.view.queen(true) != null
                || dragons.ourQueen.last().length() > 4
                || dragons.ourQueen.last().round() < situation.whole(Param.FEED_ROUND) + PATIENCE;
        if (dragons.ourQueen.isLocated(world.round(), QUEEN_NEWS_ROUNDS) && growing && !dragons.theirQueen.isDead()) {
            // The king is kept, in case both queens die.
            return situation.stance.keepsLength() ? null : dragons.ourQueen.last();
        }
        Contact king = dragons.longestMate;
        boolean known = king.id() != world.id && king.age(world.round()) <= KING_NEWS_ROUNDS;
        return known && king.outranks(world.length(), world.id) ? king : null;
    }

    /** Whether enough teammates are ahead already. More would only box the head in. */
    private boolean isQueued(int head) {
        int own = world.grid.manhattan(world.head(), head);
        int ahead = 0;
        for (Sighting mate : world.view.mates()) {
            ahead += mate.head() != head && world.grid.manhattan(mate.head(), head) < own ? 1 : 0;
        }
        return own <= 2 * Rules.VISION && ahead >= QUEUE;
    }

    private int backlog(int head) {
        Flood flood = situation.flood.begin(Obstacles.GONE, 0, false).frozen().seed(head);
        int pearls = 0;
        for (int i = 0, size = flood.grow(Routes.FAR, DROP_STEPS + 1); i < size; i++) {
            pearls += world.pearls.isAt(flood.tile(i)) ? 1 : 0;
        }
        return pearls;
    }
}
