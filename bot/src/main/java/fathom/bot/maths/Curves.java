package fathom.bot.maths;

/** Curves in plain arithmetic, which gives the same bits on every platform. */
public final class Curves {
    private static final double LN_2 = 0.6931471805599453;

    private Curves() {}

    /** 1 / (1 + e^-z), to three places. */
    public static double logistic(double z) {
        double power = 1 - z / 1024;
        for (int i = 0; i < 10; i++) {
            power *= power;
        }
        return 1 / (1 + power);
    }

    /** The natural logarithm of a positive number , to three places. */
    public static double ln(double x) {
        double scaled = x;
        int halvings = 0;
        while (scaled > 1.4) {
            scaled /= 2;
            halvings--;
        }
        while (scaled < 0.7 && halvings < 64) {
            scaled *= 2;
            halvings++;
        }
        double ratio = (scaled - 1) / (scaled + 1);
        return 2 * (ratio + ratio * ratio * ratio / 3) - halvings * LN_2;
    }
}
