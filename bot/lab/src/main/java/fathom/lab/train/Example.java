package fathom.lab.train;

import fathom.bot.prior.Inference;
import fathom.bot.prior.Network;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A turn's features and the probabilities that the trainer gives it, which the bot's own code must repeat. */
record Example(byte[] features, float[] odds) {
    static List<Example> of(Network network, List<Sample> samples, Backend backend) {
        Batch batch = new Batch(network.shape().policy(), samples.size());
        samples.forEach(sample -> batch.add(sample, 0, false));
        float[] odds = backend.odds(network, batch);
        int outputs = network.shape().policy().outputs();
        return IntStream.range(0, samples.size())
                .mapToObj(row -> new Example(
                        samples.get(row).features(), Arrays.copyOfRange(odds, row * outputs, (row + 1) * outputs)))
                .toList();
    }

    double differenceFrom(Inference inference) {
        double[] own = inference.run(features);
        return IntStream.range(0, odds.length)
                .mapToDouble(i -> Math.abs(own[i] - odds[i]))
                .max()
                .orElseThrow();
    }
}
