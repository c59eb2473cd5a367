package fathom.engine.api;

/** What an exported bot can learn from the contest's judge. */
public final class Judge {
    private Judge() {}

    /**
     * The points that this turn has cost so far, start-up included, in the judge's sandbox. Anywhere else it is 0, so a
     * turn that acts on it cannot be repeated there: count work instead, and keep this as the last guard.
     */
    public static long pointsSpent() {
        return 0;
    }
}
