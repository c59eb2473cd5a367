package fathom.engine.host;

import java.util.Map;

/** A Java bot, whose weights can change between games without its JVM starting again. */
public interface TunablePlayer extends Player {
    /** From the next game on, applies these to its level in place of the weights that it was named with. */
    void setWeights(Map<String, Double> weights);
}
