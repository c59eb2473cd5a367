package fathom.lab.train;

import fathom.bot.prior.Network;

/** The tensor library. It is behind an interface because it is loaded only once it has been fetched. */
public interface Backend {
    /** @param layers the loss's slope in each weight, laid out as the network is */
    record Gradient(double loss, float[][] layers) {}

    /** Of the cross-entropy, summed with the batch's weights. */
    Gradient gradient(Network network, Batch batch);

    /** A row of probabilities for each turn. */
    float[] odds(Network network, Batch batch);
}
