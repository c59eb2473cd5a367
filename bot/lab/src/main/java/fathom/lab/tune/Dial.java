package fathom.lab.tune;

import fathom.engine.api.Weight;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.DoubleStream;

/**
 * A weight that is being tuned.
 *
 * @param step how far to each side of its current value it is tried
 * @param whole whether the bot may be given only whole numbers
 */
record Dial(String key, double start, double min, double max, double step, boolean whole) {
    private static final double SHARE_OF_SCALE = 0.4;
    private static final double SHARE_OF_RANGE = 0.05;
    // The two settings are then more than 1 apart, so they differ even if the bot rounds them.
    private static final double LEAST_WHOLE_STEP = 0.6;

    /**
     * A range says what is legal, which is often far more than is sensible. So the step goes by the value's own size, or
     * by its distance from an end of the range where that is less, as for round 450 of 500.
     */
    static double usualStep(Weight weight, double start, boolean whole) {
        double range = weight.max() - weight.min();
        double step = SHARE_OF_SCALE * Math.max(scale(weight, start), scale(weight, weight.defaultValue()));
        if (step == 0) {
            step = Double.isFinite(range) ? SHARE_OF_RANGE * range : 1;
        }
        boolean mayBeRounded = DoubleStream.of(weight.min(), weight.defaultValue(), weight.max())
                .allMatch(value -> value == Math.rint(value));
        return significant(whole || mayBeRounded ? Math.max(step, LEAST_WHOLE_STEP) : step);
    }

    double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }

    /** The value as the bot is given it: in range, and with no digits far below the step. */
    double setting(double value) {
        if (whole) {
            return Math.max(Math.ceil(min), Math.min(Math.floor(max), Math.floor(value + 0.5)));
        }
        return value == start ? start : clamp(round(value, step));
    }

    private static double scale(Weight weight, double value) {
        return Math.min(Math.abs(value), Math.min(value - weight.min(), weight.max() - value));
    }

    private static double significant(double step) {
        return round(step, step);
    }

    /** To the place of the unit's second digit. */
    private static double round(double value, double unit) {
        return BigDecimal.valueOf(value)
                .setScale(1 - (int) Math.floor(Math.log10(unit)), RoundingMode.HALF_UP)
                .doubleValue();
    }
}
