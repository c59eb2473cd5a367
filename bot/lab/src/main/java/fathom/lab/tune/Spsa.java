package fathom.lab.tune;

import fathom.engine.arena.Digests;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Simultaneous perturbation stochastic approximation. A trial sets every weight one step up or down at random, and meets
 * the opposite setting. All the weights then move a little towards the one that did better.
 *
 * <p>A trial's signs depend only on its number, so the outcomes alone are enough to retrace a search.
 */
final class Spsa {
    // How far a usual outcome moves all the weights together, in steps, before the gain has decayed.
    private static final double FIRST_MOVE = 0.2;
    private static final double LONGEST_MOVE = 1;
    private static final double DECAY = 0.602;
    private static final double DECAY_TRIALS = 200;
    // The spread of outcomes is taken to be that of a pair between equals, until there are some to go by.
    private static final double USUAL_SPREAD = 0.35;
    private static final int USUAL_SPREAD_TRIALS = 4;
    private static final double MOST_SPREADS = 3;

    private final List<Dial> dials;
    private final long seed;
    private final double rate;
    private final int searches;
    private final int trials;
    private final double[] centre;
    private final double[] lateMean;
    private final double[] pulls;
    private double squares;
    private int learnt;

    /**
     * @param rate a factor on the usual gain
     * @param searches how many such searches share the work; each moves as far as all would, and their mean is taken
     */
    Spsa(List<Dial> dials, long seed, double rate, int searches, int trials) {
        this.dials = dials;
        this.seed = seed;
        this.rate = rate;
        this.searches = searches;
        this.trials = trials;
        centre = dials.stream().mapToDouble(Dial::start).toArray();
        lateMean = centre.clone();
        pulls = new double[centre.length];
    }

    /** The number of the trial that it must hear of next. */
    int learnt() {
        return learnt;
    }

    /** @param side 1 for the trial's plus setting, -1 for its minus, or 0 for the point between them */
    double[] setting(int trial, int side) {
        int[] signs = signs(trial);
        double[] values = new double[centre.length];
        Arrays.setAll(
                values,
                i -> dials.get(i)
                        .setting(centre[i] + side * signs[i] * dials.get(i).step()));
        return values;
    }

    /** @param lead by how much the plus setting did better, in any unit */
    void learn(double lead) {
        int[] signs = signs(learnt);
        double decay = StrictMath.pow(1 + (double) learnt * searches / DECAY_TRIALS, -DECAY);
        double move = Math.min(LONGEST_MOVE, FIRST_MOVE * rate * searches * decay);
        learnt++;
        squares += lead * lead;
        double spread = Math.sqrt(
                (squares + USUAL_SPREAD_TRIALS * USUAL_SPREAD * USUAL_SPREAD) / (learnt + USUAL_SPREAD_TRIALS));
        double steps = Math.max(-MOST_SPREADS, Math.min(MOST_SPREADS, lead / spread)) * move / Math.sqrt(centre.length);
        int late = Math.max(1, learnt - trials / 2);
        for (int i = 0; i < centre.length; i++) {
            Dial dial = dials.get(i);
            centre[i] = dial.clamp(centre[i] + signs[i] * steps * dial.step());
            lateMean[i] += (centre[i] - lateMean[i]) / late;
            pulls[i] += signs[i] * lead;
        }
    }

    /** The weight's mean over the second half of the trials, which is steadier than its last value. */
    double best(int dial) {
        return lateMean[dial];
    }

    /** How much better its higher values did, in standard errors. Within 2 of 0, chance alone would explain it. */
    double evidence(int dial) {
        return sawDifference() ? pulls[dial] / Math.sqrt(squares) : 0;
    }

    /** False while every trial has been level. */
    boolean sawDifference() {
        return squares > 0;
    }

    private int[] signs(int trial) {
        Random random = new Random(Digests.seed(seed + " trial " + trial));
        int[] signs = new int[centre.length];
        Arrays.setAll(signs, unused -> random.nextBoolean() ? 1 : -1);
        return signs;
    }
}
