package fathom.bot.budget;

import fathom.engine.api.Judge;
import java.util.function.LongSupplier;

/**
 * A turn's allowance of work. It is counted, so a game repeats exactly on any machine. A unit is about one tile visited.
 * The judge's clock is only the last guard, for a turn whose work costs far more points than any that was measured.
 */
public final class Budget {
    /** What a dragon logs when {@link #ranOutOfTime}. */
    public static final String OUT_OF_TIME = "cut short by the clock";

    private static final int LEAN_PERCENT = 30;
    private static final int SEARCH_PERCENT = 75;
    private static final int KERNEL_PERCENT = 85;
    private static final int FALLBACK_PERCENT = 95;

    /** The judge kills at 100 million. The rest is for the work between two looks, and for finishing and replying. */
    private static final long LAST_POINT = 88_000_000;

    private static final int WORK_BETWEEN_LOOKS = 2000;

    private final LongSupplier points;
    private int limit;
    private int spent;
    private int nextLook;
    private boolean outOfTime;

    public Budget() {
        this(Judge::pointsSpent);
    }

    Budget(LongSupplier points) {
        this.points = points;
    }

    public void open(int units) {
        limit = units;
        spent = 0;
        nextLook = 0;
        outOfTime = false;
    }

    public void multiply(int factor) {
        limit *= factor;
    }

    public void charge(int units) {
        spent += units;
    }

    /** Forgets the work done since this much was spent: that of tracing, or of an earlier decision of this turn. */
    public void rewind(int units) {
        spent = units;
    }

    public int spent() {
        return spent;
    }

    public int limit() {
        return limit;
    }

    /** Asked before planning: if so, the turn does without its costlier plans and searches one step deep. */
    public boolean callsForLeanTurn() {
        return isPast(LEAN_PERCENT);
    }

    /** The search throws its unfinished depth away. */
    public boolean isPastSearchDeadline() {
        return isPast(SEARCH_PERCENT);
    }

    /** The queen chooses among the landings graded so far. */
    public boolean isPastKernelDeadline() {
        return isPast(KERNEL_PERCENT);
    }

    /** Before the search, any free step is taken. After the decision, the rays are dropped. */
    public boolean callsForFallback() {
        return isPast(FALLBACK_PERCENT);
    }

    /** Whether the clock has brought every deadline forward. Such a turn cannot be repeated outside the sandbox. */
    public boolean ranOutOfTime() {
        return outOfTime;
    }

    private boolean isPast(int percent) {
        if (spent >= nextLook) {
            nextLook = spent + WORK_BETWEEN_LOOKS;
            outOfTime |= points.getAsLong() >= LAST_POINT;
        }
        return outOfTime || 100L * spent >= (long) percent * limit;
    }
}
