package fathom.bot.search;

import fathom.bot.world.Grid;

/** What the roles and plans of this turn tell the search and the rules after it. It starts afresh every turn. */
public final class Stance {
    /** Long enough to be worth keeping out of fights. */
    public boolean grower;

    public boolean king;
    public boolean reserve;

    /** The queen, or a dragon long enough to decide the game. */
    public boolean precious;

    /** The team is nearly gone, so breeding comes before everything. */
    public boolean surviving;

    /** A plan needs the length, or the turn, that a split would cost. */
    public boolean staysWhole;

    /** Has a job that takes it away from foraging. */
    public boolean busy;

    /** Whether lanes are open to it, and so whether their pearls count. */
    public boolean dips;

    /** The factor on eating. */
    public double appetite;

    /** The factor on danger from enemies. */
    public double caution;

    /** The cost of a step into the crowd of teammates; 0 when there is none. */
    public double dispersal;

    /** The head within 3 of which pearls are left alone. */
    public int sparedHead;

    /** The head of the king, if it is in view. */
    public int kingHead;

    /** Whether it keeps its length for the end of the game. */
    public boolean keepsLength() {
        return king || reserve;
    }

    void reset() {
        grower = false;
        king = false;
        reserve = false;
        precious = false;
        surviving = false;
        staysWhole = false;
        busy = false;
        dips = false;
        appetite = 1;
        caution = 1;
        dispersal = 0;
        sparedHead = Grid.NOWHERE;
        kingHead = Grid.NOWHERE;
    }
}
