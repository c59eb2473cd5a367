package fathom.bot.prior;

import static fathom.engine.api.Observation.CELLS;
import static fathom.engine.api.Observation.SIDE;

import java.util.Arrays;

/**
 * Runs a network, in arithmetic that gives the same bits everywhere. Most inputs of every layer are 0, so each one that
 * is not adds its row of weights to the outputs that it reaches. It belongs to one thread.
 */
public final class Inference {
    private static final int[][] FINE = wiring(SIDE, 1, 1);
    private static final int[][] COARSE = wiring(Shape.COARSE_SIDE, 2, 0);
    private static final int[][] DENSE = {{0, 0}};
    private static final float[] HUNDREDTHS = hundredths();
    // Below e^-40, nothing is left of a probability.
    private static final double LEAST_EXPONENT = -40;

    private final Shape shape;
    private final float[][] layers;
    private final float[] grid = new float[Features.GRID];
    private final float[] fine;
    private final float[] coarse;
    private final float[] hidden;
    private final float[] logits;
    private final double[] odds;
    private final int[] active;
    private int products;

    public Inference(Network network) {
        shape = network.shape();
        layers = network.layers();
        fine = new float[CELLS * shape.width()];
        coarse = new float[shape.inputs(2)];
        hidden = new float[shape.outputs(2)];
        logits = new float[shape.outputs(3)];
        odds = new double[logits.length];
        active = new int[Math.max(Features.PLANES, coarse.length)];
    }

    /** The probability of each of the {@link Policy#outputs}. The next run overwrites them. */
    public double[] run(byte[] features) {
        products = 0;
        for (int i = 0; i < grid.length; i++) {
            grid[i] = HUNDREDTHS[features[i] & 0xFF];
        }
        apply(0, FINE, grid, fine, CELLS);
        apply(1, COARSE, fine, coarse, Shape.COARSE_CELLS);
        for (int i = 0; i < Features.SCALARS; i++) {
            coarse[coarse.length - Features.SCALARS + i] = HUNDREDTHS[features[Features.GRID + i] & 0xFF];
        }
        apply(2, DENSE, coarse, hidden, 1);
        apply(3, DENSE, hidden, logits, 1);
        softmax(0, shape.policy().classes());
        softmax(shape.policy().classes(), logits.length);
        return odds;
    }

    /** The multiplications of the last run. */
    public int products() {
        return products;
    }

    /** Leaving out the inputs below 0 is the ReLU of the layer before. */
    private void apply(int layer, int[][] wiring, float[] in, float[] out, int cells) {
        float[] weights = layers[layer];
        int outputs = shape.outputs(layer);
        int planes = in.length / wiring.length;
        for (int cell = 0; cell < cells; cell++) {
            System.arraycopy(weights, weights.length - outputs, out, cell * outputs, outputs);
        }
        for (int cell = 0; cell < wiring.length; cell++) {
            int count = 0;
            for (int plane = 0; plane < planes; plane++) {
                // Always written and only sometimes kept, since a branch could not be predicted.
                active[count] = plane;
                count += in[cell * planes + plane] > 0 ? 1 : 0;
            }
            int[] wires = wiring[cell];
            for (int wire = 0; wire < wires.length; wire += 2) {
                for (int i = 0; i < count; i++) {
                    int row = wires[wire] * planes + active[i];
                    add(in[cell * planes + active[i]], weights, row * outputs, out, wires[wire + 1] * outputs, outputs);
                }
            }
            products += count * outputs * wires.length / 2;
        }
    }

    private static void add(float factor, float[] weights, int from, float[] out, int to, int count) {
        for (int i = 0; i < count; i++) {
            out[to + i] += factor * weights[from + i];
        }
    }

    private void softmax(int from, int to) {
        double highest = -Double.MAX_VALUE;
        for (int i = from; i < to; i++) {
            highest = logits[i] > highest ? logits[i] : highest;
        }
        double sum = 0;
        for (int i = from; i < to; i++) {
            odds[i] = exp(logits[i] - highest);
            sum += odds[i];
        }
        for (int i = from; i < to; i++) {
            odds[i] /= sum;
        }
    }

    /** For x of 0 or less, to nine places. */
    private static double exp(double x) {
        if (x < LEAST_EXPONENT) {
            return 0;
        }
        double small = x / 256;
        double power = 1 + small * (1 + small / 2 * (1 + small / 3 * (1 + small / 4)));
        for (int i = 0; i < 8; i++) {
            power *= power;
        }
        return power;
    }

    /** For each cell of the window, the pairs of a tap and the output cell that sees it through that tap. */
    private static int[][] wiring(int side, int stride, int padding) {
        int[][] wiring = new int[CELLS][];
        int[] wires = new int[2 * Shape.TAPS];
        for (int cell = 0; cell < CELLS; cell++) {
            int count = 0;
            for (int tap = 0; tap < Shape.TAPS; tap++) {
                int row = cell / SIDE + padding - tap / 3;
                int column = cell % SIDE + padding - tap % 3;
                if (isOutput(row, side, stride) && isOutput(column, side, stride)) {
                    wires[count++] = tap;
                    wires[count++] = row / stride * side + column / stride;
                }
            }
            wiring[cell] = Arrays.copyOf(wires, count);
        }
        return wiring;
    }

    private static boolean isOutput(int offset, int side, int stride) {
        return offset >= 0 && offset % stride == 0 && offset / stride < side;
    }

    private static float[] hundredths() {
        float[] values = new float[256];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (i / (double) Features.ONE);
        }
        return values;
    }
}
