package fathom.engine.arena;

import java.util.List;

/**
 * A sequential probability ratio test of the first bot, over pairs, in its normal approximation.
 *
 * @param lowElo with {@code highElo}, the two differences in strength to decide between
 * @param error the chance of deciding for one when the other is true
 */
public record Sprt(double lowElo, double highElo, double error) {
    public static final Sprt USUAL = new Sprt(-30, 30, 0.1);

    private static final double MOST_ELO = 1000;

    public enum Verdict {
        /** The high difference fits better. */
        ACCEPTED,
        REJECTED,
        UNDECIDED
    }

    /** @param games how many it has used, from the first on */
    public record State(Verdict verdict, double logLikelihoodRatio, int games) {}

    public Sprt {
        ArenaPlan.require(
                -MOST_ELO <= lowElo && lowElo < highElo && highElo <= MOST_ELO,
                "a sequential test needs a lower and then a higher Elo difference, from -1000 to 1000");
        ArenaPlan.require(0 < error && error < 0.5, "a sequential test's error rate must lie between 0 and 0.5");
    }

    /** The ratio at which it accepts. It rejects at the negative. */
    public double bound() {
        return Math.log((1 - error) / error);
    }

    /**
     * Takes whole pairs in order and stops at a gap, so that the verdict does not depend on which games end first.
     *
     * @param games by number
     */
    public State judge(List<GameRecord> games) {
        double low = Score.expected(lowElo);
        double high = Score.expected(highElo);
        PairSample sample = new PairSample();
        double lead = 0;
        double ratio = 0;
        int used = 0;
        while (Math.abs(ratio) < bound()
                && used + 1 < games.size()
                && games.get(used + 1).number() == used + 1) {
            double score = (games.get(used).points(0) + games.get(used + 1).points(0)) / 2;
            used += 2;
            sample.add(score);
            lead += score - (low + high) / 2;
            ratio = (high - low) * lead / sample.variance();
        }
        Verdict clear = ratio > 0 ? Verdict.ACCEPTED : Verdict.REJECTED;
        return new State(Math.abs(ratio) < bound() ? Verdict.UNDECIDED : clear, ratio, used);
    }
}
