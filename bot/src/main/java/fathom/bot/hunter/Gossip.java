package fathom.bot.hunter;

import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import fathom.engine.api.Torus;

/**
 * What the team passes on by sonar: where the enemy queen was last seen, and where its own leader is. The leader is the
 * queen or, once she has gone quiet, the longest dragon.
 */
final class Gossip {
    static final int QUEEN_RANK = 127;

    private static final int LEADER_MEMORY = 30;
    // A place is two 6-bit coordinates and a 9-bit round. The rest of a value is the leader's rank and a check.
    private static final int PLACE_BITS = 21;
    private static final int FACT_BITS = 2 * PLACE_BITS + 7;

    int preyTile;
    int preyRound = Chart.NEVER;
    int leaderTile;
    int leaderRound = Chart.NEVER;
    int leaderRank;
    boolean leading;

    private final Torus torus;
    private final int team;
    private final int coarseness;
    private int round;

    Gossip(Observation view) {
        torus = view.torus();
        team = view.team().ordinal();
        coarseness = (Math.max(torus.width(), torus.height()) + 63) / 64;
    }

    void observe(Observation view, Sight sight) {
        round = view.round();
        for (int i = 0; i < view.messageCount(); i++) {
            hear(view.message(i));
        }
        for (Other other : sight.others) {
            if (other.isQueen() && other.friend()) {
                offerLeader(other.head(), round, QUEEN_RANK);
            } else if (other.isQueen()) {
                preyTile = other.head();
                preyRound = round;
            }
        }
        leading = offerLeader(sight.head, round, sight.queen ? QUEEN_RANK : Math.min(QUEEN_RANK - 1, sight.length));
    }

    long message() {
        return signed(place(preyTile, preyRound)
                | place(leaderTile, leaderRound) << PLACE_BITS
                | (long) leaderRank << (2 * PLACE_BITS));
    }

    private void hear(long value) {
        if (value != signed(value & ((1L << FACT_BITS) - 1))) {
            return;
        }
        if (roundOf(value) > preyRound) {
            preyTile = tileOf(value);
            preyRound = roundOf(value);
        }
        offerLeader(
                tileOf(value >>> PLACE_BITS),
                roundOf(value >>> PLACE_BITS),
                (int) (value >>> (2 * PLACE_BITS)) & QUEEN_RANK);
    }

    private boolean offerLeader(int tile, int when, int rank) {
        boolean better = rank > leaderRank || (rank == leaderRank && when >= leaderRound);
        if (round - when > LEADER_MEMORY || (!better && round - leaderRound <= LEADER_MEMORY)) {
            return false;
        }
        leaderTile = tile;
        leaderRound = when;
        leaderRank = rank;
        return true;
    }

    private long place(int tile, int when) {
        return torus.x(tile) / coarseness
                | (long) (torus.y(tile) / coarseness) << 6
                | (long) (when < 0 ? Rules.ROUNDS : when) << 12;
    }

    private int tileOf(long place) {
        return torus.tile(((int) place & 63) * coarseness, ((int) place >> 6 & 63) * coarseness);
    }

    private int roundOf(long place) {
        int when = (int) (place >> 12) & 511;
        return when > round ? Chart.NEVER : when;
    }

    // In pieces small enough that no product overflows.
    private long signed(long facts) {
        long check = ((facts & 0xFFFFFF) * 40_503 + (facts >>> 24) * 25_717 + 12_345L * (team + 1)) % 32_749;
        return facts | check << FACT_BITS;
    }
}
