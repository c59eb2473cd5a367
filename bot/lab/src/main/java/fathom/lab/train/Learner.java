package fathom.lab.train;

import fathom.bot.prior.Features;
import fathom.bot.prior.Network;
import fathom.bot.prior.Policy;
import fathom.bot.prior.Shape;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fits one network, a batch at a time, by AdamW on a cosine schedule. DJL's optimisers cannot save their moments, so the
 * update is done here, and a run that is resumed ends with the same weights as one that never stopped.
 */
final class Learner implements Checkpoints.State {
    private static final int BATCH = 256;
    private static final double RATE = 0.005;
    private static final double WARM_UP = 0.03;
    private static final double DECAY = 0.05;
    private static final double BETA_1 = 0.9;
    private static final double BETA_2 = 0.99;
    private static final double EPSILON = 1e-8;
    private static final double LOSING_QUEEN = 0.3;

    private final Dataset data;
    private final long seed;
    private final Network network;
    private final float[][] means;
    private final float[][] squares;
    private final int stepsAnEpoch;
    private final int steps;
    private final double meanWeight;
    private List<Sample> order = List.of();
    private int step;

    /** @param teacher a network of the same width, whose layers before the outputs are the start */
    Learner(Dataset data, Plan plan, @Nullable Network teacher) {
        this.data = data;
        seed = plan.seed();
        Shape shape = new Shape(data.policy(), plan.width());
        network = new Network(shape, zeros(shape));
        means = zeros(shape);
        squares = zeros(shape);
        stepsAnEpoch = (data.training().size() + BATCH - 1) / BATCH;
        steps = plan.epochs() * stepsAnEpoch;
        meanWeight =
                data.training().stream().mapToDouble(this::weight).average().orElseThrow();
        for (int layer = 0; layer < Shape.LAYERS - 1; layer++) {
            network.layers()[layer] = teacher == null ? random(layer) : teacher.layers()[layer].clone();
        }
    }

    Network network() {
        return network;
    }

    boolean isDone() {
        return step == steps;
    }

    /** How many times it has been through the turns. */
    double epochs() {
        return (double) step / stepsAnEpoch;
    }

    /** Learns from the next batch, and returns its mean loss. */
    double step(Backend backend) {
        Backend.Gradient gradient = backend.gradient(network, nextBatch());
        step++;
        double progress = (step - 0.5) / steps;
        double rate = RATE * Math.min(1, progress / WARM_UP) * (1 + Math.cos(Math.PI * progress)) / 2;
        for (int layer = 0; layer < Shape.LAYERS; layer++) {
            update(layer, gradient.layers()[layer], rate);
        }
        return gradient.loss();
    }

    private Batch nextBatch() {
        if (step % stepsAnEpoch == 0 || order.isEmpty()) {
            order = new ArrayList<>(data.training());
            Collections.shuffle(order, new Random(new SplittableRandom(seed + step / stepsAnEpoch).nextLong()));
        }
        int from = step % stepsAnEpoch * BATCH;
        List<Sample> samples = order.subList(from, Math.min(order.size(), from + BATCH));
        Batch batch = new Batch(data.policy(), samples.size());
        SplittableRandom random = new SplittableRandom(seed + step);
        samples.forEach(
                sample -> batch.add(sample, weight(sample) / meanWeight / samples.size(), random.nextBoolean()));
        return batch;
    }

    private double weight(Sample sample) {
        return data.weight().applyAsDouble(sample)
                * (sample.lost() && data.policy() == Policy.OPENING ? LOSING_QUEEN : 1);
    }

    private void update(int layer, float[] slopes, double rate) {
        float[] weights = network.layers()[layer];
        float[] mean = means[layer];
        float[] square = squares[layer];
        double meanBias = 1 - Math.pow(BETA_1, step);
        double squareBias = 1 - Math.pow(BETA_2, step);
        for (int i = 0; i < weights.length; i++) {
            mean[i] = (float) (BETA_1 * mean[i] + (1 - BETA_1) * slopes[i]);
            square[i] = (float) (BETA_2 * square[i] + (1 - BETA_2) * slopes[i] * slopes[i]);
            double push = mean[i] / meanBias / (Math.sqrt(square[i] / squareBias) + EPSILON);
            weights[i] -= (float) (rate * (push + DECAY * weights[i]));
        }
    }

    /** An input that is 0 in every turn is never learnt, so its weights start at 0 and it cannot mislead in play. */
    private float[] random(int layer) {
        Shape shape = network.shape();
        boolean[] shown = layer == 0 ? shownPlanes() : new boolean[0];
        int rows = shape.inputs(layer) - (layer == 2 ? Features.SCALARS : 0);
        Random random = new Random(new SplittableRandom(seed - layer).nextLong());
        float[] weights = new float[shape.weights(layer)];
        for (int i = 0; i < rows * shape.outputs(layer); i++) {
            if (layer > 0 || shown[i / shape.outputs(layer) % Features.PLANES]) {
                weights[i] = (float) (random.nextGaussian() * Math.sqrt(2.0 / rows));
            }
        }
        return weights;
    }

    private boolean[] shownPlanes() {
        boolean[] shown = new boolean[Features.PLANES];
        for (Sample sample : data.training()) {
            byte[] features = sample.features();
            for (int i = 0; i < Features.GRID; i++) {
                shown[i % Features.PLANES] |= features[i] != 0;
            }
        }
        return shown;
    }

    private static float[][] zeros(Shape shape) {
        float[][] layers = new float[Shape.LAYERS][];
        Arrays.setAll(layers, layer -> new float[shape.weights(layer)]);
        return layers;
    }

    private List<float[]> arrays() {
        return Stream.of(network.layers(), means, squares).flatMap(Stream::of).toList();
    }

    @Override
    public void write(DataOutputStream out) throws IOException {
        out.writeInt(step);
        for (float[] array : arrays()) {
            for (float value : array) {
                out.writeFloat(value);
            }
        }
    }

    @Override
    public void read(DataInputStream in) throws IOException {
        step = in.readInt();
        for (float[] array : arrays()) {
            for (int i = 0; i < array.length; i++) {
                array[i] = in.readFloat();
            }
        }
    }
}
