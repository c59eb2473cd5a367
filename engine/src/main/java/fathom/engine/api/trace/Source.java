package fathom.engine.api.trace;

/**
 * How a dragon came by a belief.
 *
 * @param round when the thing was observed, by this dragon or by the one that first reported it
 * @param sonar the value that carried a heard belief, and otherwise 0
 */
public record Source(Way way, int round, long sonar) {
    public enum Way {
        SEEN,
        MIRRORED,
        HEARD
    }

    public static Source seen(int round) {
        return new Source(Way.SEEN, round, 0);
    }

    /** Copied from the mirror image, which was observed in this round. */
    public static Source mirrored(int round) {
        return new Source(Way.MIRRORED, round, 0);
    }

    public static Source heard(int round, long sonar) {
        return new Source(Way.HEARD, round, sonar);
    }
}
