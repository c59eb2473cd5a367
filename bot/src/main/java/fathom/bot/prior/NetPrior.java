package fathom.bot.prior;

import fathom.engine.api.Direction;
import fathom.engine.api.Observation;

/** A network's guess at a turn. */
public final class NetPrior implements Prior {
    private final Policy policy;
    private final Inference inference;
    private final byte[] features = new byte[Features.SIZE];
    private double[] odds = new double[0];
    private Direction facing = Direction.N;

    public NetPrior(Network network) {
        policy = network.shape().policy();
        inference = new Inference(network);
    }

    @Override
    public void evaluate(Observation view) {
        facing = view.facing();
        Features.write(view, features);
        odds = inference.run(features);
    }

    @Override
    public double firstStep(Direction first) {
        return sum(Features.relative(first, facing), policy.moveClasses(), 4);
    }

    @Override
    public double multiStep(Direction first) {
        double any = firstStep(first);
        return any > 0 ? 1 - odds[Features.relative(first, facing)] / any : 0;
    }

    /** The opening network has no opinion. */
    @Override
    public double secondStep(Direction first, Direction second) {
        return policy == Policy.MOVE ? odds[policy.classes() + Features.relative(second, first)] : 0.25;
    }

    @Override
    public double split() {
        return sum(policy.moveClasses(), policy.moveClasses() + policy.splitClasses(), 1);
    }

    @Override
    public boolean isLearnt() {
        return true;
    }

    int products() {
        return inference.products();
    }

    private double sum(int from, int to, int step) {
        double sum = 0;
        for (int i = from; i < to; i += step) {
            sum += odds[i];
        }
        return sum;
    }
}
