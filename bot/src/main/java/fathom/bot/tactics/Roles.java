package fathom.bot.tactics;

import fathom.bot.search.Flood;
import fathom.bot.search.Situation;
import fathom.bot.search.Stance;
import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;

/** Each dragon works out its own role from facts that its teammates share, so no orders are sent. */
public final class Roles {
    /** With no more units than this nobody trades or hunts. It is not a weight: a tuner would trade the team away. */
    private static final int LAST_TRADERS = 2;

    private static final int HAND_STEPS = 4;
    private static final int HAND_TILES = 40;
    private static final int LAST_FEW = 4;

    private static final int LONELY_UNITS = 8;
    private static final int LONELY_ROUNDS = 15;
    private static final int GROWER_LENGTH = 6;

    private final Situation situation;
    private final World world;
    private final Stance stance;
    private int pearlsAtHand;

    public Roles(Situation situation) {
        this.situation = situation;
        world = situation.world;
        stance = situation.stance;
    }

    /** The king and the reserve must already be known. */
    public void assign() {
        int units = world.units();
        stance.surviving = world.round() < situation.whole(Param.SPLIT_UNTIL)
                && (units <= LAST_FEW || (units <= LONELY_UNITS && world.dragons.roundsAlone() >= LONELY_ROUNDS));
        stance.grower = stance.keepsLength() || isGrower(world.id, world.length());
        stance.appetite *= stance.surviving && world.length() < 4 ? 1.5 : 1;
        stance.caution = situation.weight(Param.CAUTION) * (stance.king ? 3 : 1) * (units == 1 ? 6 : 1);

        countPearls();
        situation.trace().value("role", name());
        situation.trace().value("pearlsAtHand", pearlsAtHand);
        situation.trace().value("survivalMode", stance.surviving ? "yes" : "no");
    }

    private boolean isGrower(int id, int length) {
        boolean time = world.units() >= situation.whole(Param.GROWER_UNITS)
                || world.round() >= situation.whole(Param.GROWER_ROUND);
        return time && (length >= GROWER_LENGTH || (world.isStarter(id) && length >= 4));
    }

    /** Whether this dragon may give its life in a trade. */
    public boolean isExpendable() {
        return !world.isQueen() && !stance.grower && world.units() > LAST_TRADERS;
    }

    /** The same, or the victim is so much longer or so dangerous that even a grower is well spent. */
    public boolean mayRam(Sighting enemy, double bounty) {
        return isExpendable()
                || (!stance.precious
                        && !stance.keepsLength()
                        && world.units() > 2
                        && (bounty > 0 || enemy.visible() >= world.length() + GROWER_LENGTH));
    }

    /** The pearls in view that a few steps reach. Among many a dragon doubles in a few turns, so its time is dear. */
    int pearlsAtHand() {
        return pearlsAtHand;
    }

    boolean isFeasting() {
        return pearlsAtHand >= situation.whole(Param.FEAST);
    }

    private void countPearls() {
        Flood routes = situation.routes.flood;
        pearlsAtHand = 0;
        for (int i = 0, size = routes.grow(HAND_TILES, HAND_STEPS); i < size; i++) {
            pearlsAtHand += world.pearls.isAt(routes.tile(i)) ? 1 : 0;
        }
    }

    private String name() {
        if (world.isQueen() || stance.keepsLength()) {
            return world.isQueen() ? "queen" : stance.king ? "king" : "reserve";
        }
        return stance.grower ? "grower" : "swarm";
    }
}
