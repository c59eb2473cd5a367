package fathom.viewer.analysis;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import org.jspecify.annotations.Nullable;

/** What a round and a dragon mean as a place in a game. One that the game lacks is an {@link InputException}. */
public final class Moments {
    private Moments() {}

    /** With a dragon, the moment just before its turn in that round; without one, the end of the round. */
    public static int of(Timeline timeline, int round, @Nullable Integer dragon) {
        if (dragon != null) {
            return timeline.turnStart(turn(timeline, round, dragon));
        }
        checkRound(timeline, round);
        return timeline.roundEnd(round);
    }

    /** A dragon's turn in a round. */
    public static int turn(Timeline timeline, int round, int dragon) {
        checkRound(timeline, round);
        checkDragon(timeline, dragon);
        int turn = timeline.turnOf(round, dragon);
        if (turn == Timeline.NONE) {
            throw new InputException("dragon " + dragon + " has no turn in round " + round + ": "
                    + absence(timeline, timeline.life(dragon), round));
        }
        return turn;
    }

    public static void checkRound(Timeline timeline, int round) {
        if (round < 0 || round >= timeline.rounds()) {
            String rounds = timeline.rounds() == 0 ? "no rounds" : "rounds 0 to " + (timeline.rounds() - 1);
            throw new InputException("there is no round " + round + "; the game has " + rounds);
        }
    }

    public static void checkDragon(Timeline timeline, int dragon) {
        int dragons = timeline.lives().size();
        if (dragon < 0 || dragon >= dragons) {
            String ids = dragons == 0 ? "no dragons" : "dragons 0 to " + (dragons - 1);
            throw new InputException("there is no dragon " + dragon + "; the game has " + ids);
        }
    }

    private static String absence(Timeline timeline, Life life, int round) {
        if (!life.isBornAt(timeline.roundEnd(round))) {
            return "it is born in round " + timeline.roundOf(life.birth());
        }
        if (life.isDeadAt(timeline.roundEnd(round))) {
            int died = timeline.roundOf(life.death());
            return died == round ? "it dies earlier in that round" : "it died in round " + died;
        }
        return "the record stops before it";
    }
}
