package fathom.bot.budget;

/**
 * A turn's allowance of work. It is counted and never timed, so a game repeats exactly on any machine. A unit is about
 * one tile visited.
 */
public final class Budget {
    private static final int LEAN_PERCENT = 30;
    private static final int SEARCH_PERCENT = 75;
    private static final int KERNEL_PERCENT = 85;
    private static final int FALLBACK_PERCENT = 95;

    private int limit;
    private int spent;

    public void open(int units) {
        limit = units;
        spent = 0;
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

    private boolean isPast(int percent) {
        return 100L * spent >= (long) percent * limit;
    }
}
