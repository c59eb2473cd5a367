package fathom.bot.search;

import fathom.bot.weights.Param;
import fathom.bot.world.Body;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/** The room veto: a step must leave the head somewhere to go. Lanes are no room, since nobody can turn in one. */
public final class Room {
    /** A step without room scores this, plus the room that it has. */
    public static final double VETO = -1000;

    private static final int LONG_DRAGON_NEED = 24;

    private final Situation situation;
    private final World world;

    public Room(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    public int need(int length) {
        int need = (int) (situation.weight(Param.ROOM) * length) + 1;
        return Math.min(Math.min(need, LONG_DRAGON_NEED), world.grid.tiles() / 2);
    }

    /** Floods from the head of the walk, and counts up to {@code enough} tiles. */
    public int ahead(int enough) {
        Walk walk = situation.walk;
        Flood flood = situation.flood.begin(walk.clock(), walk.steps(), false).seed(walk.head());
        return count(flood, enough);
    }

    /** Counts on in a flood that has begun. An unknown portal is a way out, for anyone but the queen. */
    int count(Flood flood, int enough) {
        int tiles = flood.grow(enough, Routes.FAR);
        return flood.metUnpairedPortal() && !situation.stance.precious ? Math.max(tiles, enough) : tiles;
    }

    /** Whether the team has a slot for a child. The last is kept for the queen. */
    public boolean hasSlot() {
        return world.units() < world.unitLimit - (world.isQueen() || world.dragons.ourQueen.isDead() ? 0 : 1);
    }

    /** Whether a dragon of this length could get away by a reverse split, its child leaving from the present tail. */
    boolean canReverse(int length) {
        Body body = world.body;
        return length >= 2 * Rules.SHORTEST_DRAGON
                && !world.isQueen()
                && !situation.stance.keepsLength()
                && hasSlot()
                && body.isWhole()
                && fits(body.segment(body.length() - 1), length - Rules.SHORTEST_DRAGON);
    }

    /** Whether a dragon of this length with its head here has its room, with all bodies as walls. */
    public boolean fits(int head, int length) {
        int enough = Math.max(4, need(length)) + 1;
        return count(situation.flood.begin(0, 0, false).frozen().seed(head), enough) >= enough;
    }
}
