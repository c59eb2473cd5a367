package fathom.engine.arena;

/**
 * The scores of some pairs of games, from 0 to 1. It is <i>padded</i> with one lost pair and one won pair, so that a few
 * equal results never look like certainty.
 */
final class PairSample {
    private int size;
    private double sum;
    private double squares;

    void add(double score) {
        size++;
        sum += score;
        squares += score * score;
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
