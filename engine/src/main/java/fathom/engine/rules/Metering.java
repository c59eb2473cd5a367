package fathom.engine.rules;

/**
 * What the judge measured on one turn.
 *
 * @param points CPU points, or negative if the turn was not metered
 * @param timedOut the turn has no action, and so ends in death
 */
public record Metering(long points, boolean exceeded, boolean timedOut) {
    public static final Metering NONE = new Metering(-1, false, false);

    /** The points that the judge allows for one turn. */
    public static final long LIMIT = 100_000_000;

    public boolean metered() {
        return points >= 0;
    }
}
