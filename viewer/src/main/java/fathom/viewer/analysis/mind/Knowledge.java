package fathom.viewer.analysis.mind;

/**
 * How much a team knew in one round, and how well. The counts are of every dragon's every belief.
 *
 * @param coverage the share of tiles of which any teammate holds a bed, countdown or pearl belief
 * @param meanCoverage the same share for one dragon, on average
 */
public record Knowledge(int round, int dragons, double coverage, double meanCoverage, int right, int stale, int wrong) {
    /** The share of beliefs that are right; NaN if there are none. */
    public double accuracy() {
        return (double) right / (right + stale + wrong);
    }
}
