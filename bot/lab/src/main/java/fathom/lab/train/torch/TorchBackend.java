package fathom.lab.train.torch;

import static fathom.bot.prior.Shape.LAYERS;
import static fathom.engine.api.Observation.SIDE;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.convolutional.Conv2d;
import ai.djl.training.GradientCollector;
import fathom.bot.prior.Features;
import fathom.bot.prior.Network;
import fathom.bot.prior.Policy;
import fathom.lab.train.Backend;
import fathom.lab.train.Batch;
import java.util.Arrays;

/** The networks in DJL, on PyTorch. It must compute what the bot's {@code Inference} does. */
public final class TorchBackend implements Backend {
    private final Engine engine = Engine.getEngine("PyTorch");

    @Override
    public Gradient gradient(Network network, Batch batch) {
        try (NDManager manager = engine.newBaseManager(Device.cpu());
                GradientCollector collector = engine.newGradientCollector()) {
            NDList tensors = tensors(network, manager);
            tensors.forEach(tensor -> tensor.setRequiresGradient(true));
            NDArray logOdds = logOdds(network.shape().policy(), tensors, batch, manager);
            NDArray loss = logOdds.mul(manager.create(batch.targets(), logOdds.getShape()))
                    .sum()
                    .neg();
            collector.backward(loss);
            float[][] layers = new float[LAYERS][];
            Arrays.setAll(layers, layer -> slopes(tensors.get(2 * layer), tensors.get(2 * layer + 1)));
            return new Gradient(loss.getFloat(), layers);
        }
    }

    @Override
    public float[] odds(Network network, Batch batch) {
        try (NDManager manager = engine.newBaseManager(Device.cpu())) {
            return logOdds(network.shape().policy(), tensors(network, manager), batch, manager)
                    .exp()
                    .toFloatArray();
        }
    }

    /** Each layer's weights, and then its biases. */
    private static NDList tensors(Network network, NDManager manager) {
        NDList tensors = new NDList();
        for (int layer = 0; layer < LAYERS; layer++) {
            float[] all = network.layers()[layer];
            int inputs = network.shape().inputs(layer);
            int outputs = network.shape().outputs(layer);
            tensors.add(manager.create(Arrays.copyOf(all, inputs * outputs), new Shape(inputs, outputs)));
            tensors.add(manager.create(Arrays.copyOfRange(all, inputs * outputs, all.length)));
        }
        return tensors;
    }

    private static float[] slopes(NDArray weights, NDArray biases) {
        return weights.getGradient().flatten().concat(biases.getGradient()).toFloatArray();
    }

    private static NDArray logOdds(Policy policy, NDList tensors, Batch batch, NDManager manager) {
        NDArray grid = manager.create(batch.grids(), new Shape(batch.rows(), SIDE, SIDE, Features.PLANES));
        NDArray fine = convolve(grid.transpose(0, 3, 1, 2), tensors.get(0), tensors.get(1), 1, 1);
        NDArray coarse = convolve(fine, tensors.get(2), tensors.get(3), 2, 0);
        NDArray joined = coarse.transpose(0, 2, 3, 1)
                .reshape(batch.rows(), -1)
                .concat(manager.create(batch.scalars(), new Shape(batch.rows(), Features.SCALARS)), 1);
        NDArray hidden = Activation.relu(joined.matMul(tensors.get(4)).add(tensors.get(5)));
        NDArray logits = hidden.matMul(tensors.get(6)).add(tensors.get(7));
        if (policy.outputs() == policy.classes()) {
            return logits.logSoftmax(1);
        }
        NDList heads = logits.split(new long[] {policy.classes()}, 1);
        return heads.get(0).logSoftmax(1).concat(heads.get(1).logSoftmax(1), 1);
    }

    private static NDArray convolve(NDArray planes, NDArray weights, NDArray biases, int stride, int padding) {
        NDArray kernel = weights.reshape(3, 3, -1, biases.size()).transpose(3, 2, 0, 1);
        return Activation.relu(
                Conv2d.conv2d(planes, kernel, biases, new Shape(stride, stride), new Shape(padding, padding))
                        .singletonOrThrow());
    }
}
