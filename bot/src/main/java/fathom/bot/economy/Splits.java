package fathom.bot.economy;

import fathom.bot.prior.Priors;
import fathom.bot.queen.Haven;
import fathom.bot.search.Decision;
import fathom.bot.search.Room;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.weights.Param;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import org.jspecify.annotations.Nullable;

/** When to split: to turn pearls into units, and to get out of a place with no room. */
public final class Splits {
    public static final int SHORTEST = 2 * Rules.SHORTEST_DRAGON;

    private static final double HOPELESS = -500;
    // About four tiles of room. Teammates in the way soon move on, so length that matters waits for them.
    private static final double ALMOST_BOXED_IN = Room.VETO + 4;
    private static final int LATE_ROUND = 350;
    private static final int LATE_LENGTH = 10;
    private static final int FEW_UNITS = 6;
    private static final int FASTING_ROUNDS = 30;

    private final Situation situation;
    private final World world;
    private final Room room;
    private final Priors priors;

    public Splits(Situation situation, Room room, Priors priors) {
        this.situation = situation;
        world = situation.world;
        this.room = room;
        this.priors = priors;
    }

    /** Halves the dragon, if the time, its role, the slots and the room all allow. */
    public @Nullable Decision swarm() {
        int length = world.length();
        boolean nesting = world.isQueen() && Haven.isWanted(situation);
        if (length < SHORTEST || !(nesting ? isShedding() : isWanted())) {
            return null;
        }
        int child = situation.stance.keepsLength() ? Rules.SHORTEST_DRAGON : length / 2;

        child = nesting ? length - situation.whole(Param.QUEEN_LENGTH) : child;
        // A half that is long enough to split again can reverse out of wherever it lies.
        boolean childFits =
                child >= SHORTEST || (world.body.isWhole() && room.fits(world.body.segment(length - 1), child));
        if (!childFits || (child < SHORTEST && !room.fits(world.head(), length - child))) {
            return null;
        }
        Decision split = Decision.of(new Action.Split(child), "split");
        return world.units() < FEW_UNITS
                ? split.noting("splits at length " + length + " to make " + (world.units() + 1) + " units")
                : split;
    }

    /** Leaves a stub of 2 behind and walks the rest off from the tail, if the best step is hopeless. */
    public @Nullable Decision reverse(@Nullable Root best) {
        boolean precious =
                situation.stance.keepsLength() || (world.round() >= LATE_ROUND && world.length() >= LATE_LENGTH);
        boolean hopeless = best == null || best.total() < (precious ? ALMOST_BOXED_IN : HOPELESS);
        if (!hopeless || world.length() < SHORTEST || !room.hasSlot()) {
            return null;
        }
        return Decision.of(new Action.Split(world.length() - Rules.SHORTEST_DRAGON), "reverse");
    }

    /**
     * A long dragon that is cornered leaves by its tail. The child moves at once, and only a stub is left to strike.
     *
     * @param desperate whether to do so even if the tail seems to have no room
     */
    public @Nullable Decision heir(boolean desperate) {
        int length = world.length();
        boolean fits = !world.body.isWhole() || room.fits(world.body.segment(length - 1), length / 4);
        return room.hasSlot() && (desperate || fits)
                ? Decision.of(new Action.Split(length - Rules.SHORTEST_DRAGON), "heir")
                        .noting("is cornered, and passes its length to a child")
                : null;
    }

    /** A queen in her haven sheds what she does not need. */
    private boolean isShedding() {
        return world.length() >= situation.whole(Param.QUEEN_LENGTH) + Rules.SHORTEST_DRAGON
                && room.hasSlot()
                && (world.round() < situation.whole(Param.FEED_ROUND) - FASTING_ROUNDS
                        || world.dragons.theirQueen.isDead());
    }

    private boolean isWanted() {
        // Whoever may be fed stops sooner.
        int until = situation.whole(Param.SPLIT_UNTIL);
        if (situation.stance.precious || situation.stance.keepsLength()) {
            until = Math.min(until, situation.whole(Param.FEED_ROUND) - FASTING_ROUNDS);
        }
        if (world.round() >= until || !room.hasSlot()) {
            return false;
        }
        if (situation.stance.surviving) {
            return true;
        }
        // The spare slots are escape hatches: the last is the queen's, and one more the king's.
        int spare = world.round() >= situation.whole(Param.KING_ROUND) ? 2 : 1;
        if (priors.callsForSplit() && world.units() < world.unitLimit - spare) {
            return true;
        }
        int most = world.isQueen() ? situation.whole(Param.QUEEN_SPLIT_UNITS) : world.unitLimit;
        return world.units() < Math.min(most, world.unitLimit - spare)
                && !situation.stance.keepsLength()
                && (world.isQueen() || !situation.stance.precious)
                && !situation.stance.staysWhole;
    }
}
