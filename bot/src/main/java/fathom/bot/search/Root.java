package fathom.bot.search;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One of the four first steps, and the terms that the layers have given it. */
public final class Root {
    private final int side;
    private final double[] terms = new double[Term.ALL.size()];
    private int tile;
    private double own;
    private @Nullable String illegal;
    private boolean settled;
    int room;
    int need;
    double lineValue;
    // The best line: two bits a step from the low end, under a leading 1.
    long line;

    Root(int side) {
        this.side = side;
    }

    public int side() {
        return side;
    }

    /** Where it lands; negative for kelp or an unknown landing. */
    public int tile() {
        return tile;
    }

    public Action.Move move() {
        return Action.move(Direction.of(side));
    }

    public boolean isLegal() {
        return illegal == null;
    }

    /** Whether the room veto has fallen on it. */
    public boolean isVetoed() {
        return term(Term.NO_ROOM) != 0;
    }

    public double total() {
        return own + lineValue;
    }

    /** The part of the total that the lookahead gave. */
    public double lineValue() {
        return lineValue;
    }

    public double term(Term term) {
        return terms[term.ordinal()];
    }

    /** The side of the best line's second step, or -1. */
    public int secondStep() {
        return line >= 16 ? (int) (line >>> 2 & 3) : -1;
    }

    public void add(Term term, double amount) {
        terms[term.ordinal()] += amount;
        own += amount;
    }

    public void forbid(String reason) {
        illegal = reason;
    }

    /** Makes it legal and leaves its terms as they are: a plan has priced all that follows, so no line is searched. */
    public void settle() {
        illegal = null;
        settled = true;
    }

    boolean isSettled() {
        return settled;
    }

    @Nullable
    String whyIllegal() {
        return illegal;
    }

    void reset(int landing) {
        Arrays.fill(terms, 0);
        tile = landing;
        own = 0;
        illegal = null;
        settled = false;
        room = 0;
        need = 0;
        lineValue = 0;
        line = 4 | side;
    }
}
