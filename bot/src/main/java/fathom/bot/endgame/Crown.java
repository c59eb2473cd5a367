package fathom.bot.endgame;

import fathom.bot.search.Situation;
import fathom.bot.search.Stance;
import fathom.bot.weights.Param;
import fathom.bot.weights.Params;
import fathom.bot.world.Contact;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Who keeps its length for the second tie-break. The <i>king</i> and the <i>reserve</i> are usually one dragon: the
 * longest that the team has heard of. With patchy sonar several may think so for a while.
 */
public final class Crown {
    private static final int LEAST_LENGTH = 8;
    // Once feeding begins someone must stop splitting, however short the longest is.
    private static final int LEAST_FED_LENGTH = 4;
    private static final int KING_NEWS_ROUNDS = 40;
    private static final int RESERVE_NEWS_ROUNDS = 20;
    private static final int FEEDERS = 2;
    private static final int FEEDER_STEPS = 10;

    private final Situation situation;
    private final World world;
    private final Stance stance;

    public Crown(Situation situation) {
        this.situation = situation;
        world = situation.world;
        stance = situation.stance;
    }

    /** The king's record, once he is long enough to be guarded as the queen is. */
    public static @Nullable Contact guardedKing(Situation situation) {
        Contact king = situation.world.dragons.longestMate;
        return isPrecious(situation.world.round(), king.length(), situation.params) ? king : null;
    }

    private static boolean isPrecious(int round, int length, Params params) {
        return round >= params.whole(Param.RESERVE_ROUND) && length >= params.whole(Param.PRECIOUS_LENGTH);
    }

    /** Whether the game may rest on this dragon's life, so that it moves by the kernel. */
    public static boolean isPrecious(World world, Params params) {
        return world.isQueen() || isPrecious(world.round(), world.length(), params);
    }

    public void assign() {
        stance.precious = isPrecious(world, situation.params);
        Contact longest = world.dragons.longestMate;
        int round = world.round();
        if (world.isQueen() || round < situation.whole(Param.KING_ROUND)) {
            return;
        }
        boolean outranked = longest.id() != world.id && longest.outranks(world.length(), world.id);
        boolean isLong =
                world.length() >= (round < situation.whole(Param.FEED_ROUND) ? LEAST_LENGTH : LEAST_FED_LENGTH);
        boolean reserveTime = round >= situation.whole(Param.RESERVE_ROUND);
        stance.king = isLong && (!outranked || longest.age(round) > KING_NEWS_ROUNDS);
        stance.reserve = reserveTime && isLong && (!outranked || longest.age(round) > RESERVE_NEWS_ROUNDS);
        stance.appetite = stance.reserve ? 2 : 1;
        if (stance.keepsLength() || !outranked || longest.length() < LEAST_LENGTH) {
            return;
        }
        Sighting king = world.view.find(longest.id());
        if (king != null && king.hasHead()) {
            stance.kingHead = king.head();
            stance.sparedHead = king.head();
        } else if (reserveTime && longest.age(round) <= RESERVE_NEWS_ROUNDS && isFeeder(longest)) {
            stance.sparedHead = longest.head();
            situation.trace().value("feederOf", longest.id());
        }
    }

    /** The two dragons nearest the reserve leave the pearls round its head alone, even when they cannot see it. */
    private boolean isFeeder(Contact reserve) {
        int own = world.grid.manhattan(world.head(), reserve.head());
        int closer = 0;
        for (Contact mate : world.dragons.mates.all()) {
            boolean counts = mate.id() != reserve.id() && mate.age(world.round()) <= FEEDER_STEPS;
            closer += counts && world.grid.manhattan(mate.head(), reserve.head()) < own ? 1 : 0;
        }
        return own <= FEEDER_STEPS && closer < FEEDERS;
    }
}
