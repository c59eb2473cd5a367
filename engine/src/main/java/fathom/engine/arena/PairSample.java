package fathom.engine.arena;

/**
 * The scores of some pairs of games, from 0 to 1. It is <i>padded</i> with one lost pair and one won pair, so that a few
 * equal results never look like certainty.
 */
public final class PairSample {
    private static final double Z_95 = 1.96;

    private int size;
    private double sum;
    private double squares;

    public void add(double score) {
        size++;
        sum += score;
        squares += score * score;
    }

    /** Without the padding. */
    public double mean() {
        return size == 0 ? 0.5 : sum / size;
    }

    /** With {@link #high}, a 95% confidence interval for the mean. */
    public double low() {
        return Math.min(mean(), Math.max(0, paddedMean() - margin()));
    }

    public double high() {
        return Math.max(mean(), Math.min(1, paddedMean() + margin()));
    }

    private double margin() {
        return Z_95 * Math.sqrt(variance() / paddedSize());
    }

    int paddedSize() {
        return size + 2;
    }

    double paddedMean() {
        return (sum + 1) / paddedSize();
    }

    /** Of one pair's score, with the padding. */
    double variance() {
        return (squares + 1 - paddedSize() * paddedMean() * paddedMean()) / (paddedSize() - 1);
    }
}
