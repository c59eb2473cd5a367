package fathom.bot.maths;

/** The powers of a factor below 1. Multiplying gives the same bits on every platform, and {@code Math.pow} may not. */
public final class Decay {
    private final double[] powers;

    /** Powers from {@code count} on read as 0. */
    public Decay(double factor, int count) {
        powers = new double[count];
        powers[0] = 1;
        for (int i = 1; i < count; i++) {
            powers[i] = powers[i - 1] * factor;
        }
    }

    /** The factor to this power, and 1 for a negative one. */
    public double after(int steps) {
        return steps < powers.length ? powers[Math.max(0, steps)] : 0;
    }
}
