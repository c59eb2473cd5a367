package fathom.bot.prior;

import fathom.engine.api.Observation;

/**
 * The sizes of a network's four layers: a padded 3x3 convolution, one of stride 2 that leaves 3x3 cells, a dense layer
 * that is also given the scalars, and the outputs. A layer's weights are a row for each input, in the order tap, plane,
 * and a last row of biases.
 *
 * @param width the planes that each convolution makes
 */
public record Shape(Policy policy, int width) {
    public static final int LAYERS = 4;
    public static final int TAPS = 9;
    public static final int COARSE_SIDE = (Observation.SIDE - 1) / 2;
    public static final int COARSE_CELLS = COARSE_SIDE * COARSE_SIDE;
    public static final int WIDEST = 128;

    public Shape {
        if (width < 1 || width > WIDEST) {
            throw new IllegalArgumentException("a network's width is from 1 to " + WIDEST + ", not " + width);
        }
    }

    /** Not counting the bias. */
    public int inputs(int layer) {
        return switch (layer) {
            case 0 -> TAPS * Features.PLANES;
            case 1 -> TAPS * width;
            case 2 -> COARSE_CELLS * width + Features.SCALARS;
            default -> outputs(2);
        };
    }

    public int outputs(int layer) {
        return switch (layer) {
            case 0, 1 -> width;
            case 2 -> 4 * width;
            default -> policy.outputs();
        };
    }

    /** With the biases. */
    public int weights(int layer) {
        return (inputs(layer) + 1) * outputs(layer);
    }
}
