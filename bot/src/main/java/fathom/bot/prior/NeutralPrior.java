package fathom.bot.prior;

import fathom.bot.maths.Mixer;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;

/**
 * The prior with no opinion, which any trained one has to beat. It is off uniform by a hair, hashed from the round, the
 * dragon and its tile, so that a swarm does not settle every exact tie the same way.
 */
public final class NeutralPrior implements Prior {
    private static final double HAIR = 1e-5;

    private final double[] odds = new double[4];

    @Override
    public void evaluate(Observation view) {
        long hash = Mixer.mix((long) view.round() << 40 | (long) view.id() << 20 | view.head());
        double sum = 0;
        for (int side = 0; side < 4; side++) {
            odds[side] = 1 + HAIR * (hash >>> (8 * side) & 0xFF);
            sum += odds[side];
        }
        for (int side = 0; side < 4; side++) {
            odds[side] /= sum;
        }
    }

    @Override
    public double firstStep(Direction first) {
        return odds[first.ordinal()];
    }

    @Override
    public double multiStep(Direction first) {
        return 0.5;
    }

    @Override
    public double secondStep(Direction first, Direction second) {
        return second == first.opposite() ? 0 : 1.0 / 3;
    }
}
