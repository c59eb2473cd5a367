package fathom.lab.tune;

import fathom.engine.arena.ArenaReport;
import fathom.engine.arena.PairSample;
import java.util.Locale;

/**
 * What the confirmation found.
 *
 * @param sample as {@link Confirmation#sample}
 */
record Verdict(ArenaReport report, PairSample sample) {
    enum Kind {
        BETTER,
        UNCLEAR,
        WORSE
    }

    /** As in "the tuned weights ...", with a 95% interval. */
    static String leadText(PairSample sample, boolean panel) {
        return panel
                ? String.format(
                        Locale.ROOT,
                        "change the score against the panel by %+.1f points (%+.1f to %+.1f)",
                        100 * gain(sample.mean()),
                        100 * gain(sample.low()),
                        100 * gain(sample.high()))
                : String.format(
                        Locale.ROOT,
                        "score %.1f%% (%.1f%% to %.1f%%) against the starting ones",
                        100 * sample.mean(),
                        100 * sample.low(),
                        100 * sample.high());
    }

    /** A figure of the sample as the tuned weights' score less the starting ones'. */
    static double gain(double figure) {
        return 2 * figure - 1;
    }

    boolean hasPanel() {
        return report.run().bots().size() > 2;
    }

    Kind kind() {
        return sample.low() > 0.5 ? Kind.BETTER : sample.high() < 0.5 ? Kind.WORSE : Kind.UNCLEAR;
    }
}
