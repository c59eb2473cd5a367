package fathom.bot.prior;

import static fathom.engine.api.Observation.CELLS;
import static fathom.engine.api.Observation.SIDE;

import java.util.Arrays;

/**
 * Runs a network, in arithmetic that gives the same bits everywhere. Most inputs of every layer are 0, so only the others
 * are listed and multiplied. It belongs to one thread.
 */
public final class Inference {
    private static final int[][] FINE = wiring(SIDE, 1, 1);
    private static final int[][] COARSE = wiring(Shape.COARSE_SIDE, 2, 0);
    private static final int[][] DENSE = {{0, 0, 1}};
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
    // A layer's inputs that are above 0, cell by cell, and where each cell's begin.
    private final int[] liveIndexes;
    private final int[] starts = new int[CELLS + 1];
    // Those that one output cell sees, each with the start of its row of weights.
    private final int[] rows;
    private final float[] factors;
    private int products;

    public Inference(Network network) {
        shape = network.shape();
        layers = network.layers();
        fine = new float[CELLS * shape.width()];
        coarse = new float[shape.inputs(2)];
        hidden = new float[shape.outputs(2)];
        logits = new float[shape.outputs(3)];
        odds = new double[logits.length];
        liveIndexes = new int[Math.max(grid.length, fine.length)];
        rows = new int[Math.max(shape.inputs(0), coarse.length)];
        factors = new float[rows.length];
    }

    /** The probability of each of the {@link Policy#outputs}. The next run overwrites them. */
    public double[] run(byte[] features) {
        products = 0;
        for (int i = 0; i < grid.length; i++) {
            grid[i] = HUNDREDTHS[features[i] & 0xFF];
        }
        apply(0, FINE, grid, CELLS, fine);
        apply(1, COARSE, fine, CELLS, coarse);
        for (int i = 0; i < Features.SCALARS; i++) {
            coarse[coarse.length - Features.SCALARS + i] = HUNDREDTHS[features[Features.GRID + i] & 0xFF];
        }
        apply(2, DENSE, coarse, 1, hidden);
        apply(3, DENSE, hidden, 1, logits);
        softmax(0, shape.policy().classes());
        softmax(shape.policy().classes(), logits.length);
        return odds;
    }

    /** The multiplications of the last run. */
    public int products() {
        return products;
    }

    private void apply(int layer, int[][] wiring, float[] in, int cells, float[] out) {
        float[] weights = layers[layer];
        int outputs = shape.outputs(layer);
        int planes = in.length / cells;
        listLive(in, cells, planes);
        for (int cell = 0; cell < wiring.length; cell++) {
            int count = gather(wiring[cell], in, planes, outputs);
            System.arraycopy(weights, weights.length - outputs, out, cell * outputs, outputs);
            int output = 0;
            for (; output + 8 <= outputs; output += 8) {
                addEight(weights, output, count, out, cell * outputs + output);
            }
            for (; output < outputs; output++) {
                for (int i = 0; i < count; i++) {
                    out[cell * outputs + output] += factors[i] * weights[rows[i] + output];
                }
            }
            products += count * outputs;
        }
    }

    /** Leaving out the inputs below 0 is the ReLU of the layer before. */
    private void listLive(float[] in, int cells, int planes) {
        int count = 0;
        for (int cell = 0; cell < cells; cell++) {
            for (int i = cell * planes; i < (cell + 1) * planes; i++) {
                // Always written and only sometimes kept, since a branch could not be predicted.
                liveIndexes[count++] = i;
                count -= (int) ((Float.floatToRawIntBits(in[i]) - 1L) >>> 63);
            }
            starts[cell + 1] = count;
        }
    }

    private int gather(int[] runs, float[] in, int planes, int outputs) {
        int count = 0;
        for (int run = 0; run < runs.length; run += 3) {
            int shift = (runs[run] - runs[run + 1]) * planes;
            for (int i = starts[runs[run + 1]], end = starts[runs[run + 2]]; i < end; i++) {
                rows[count] = (liveIndexes[i] + shift) * outputs;
                factors[count++] = in[liveIndexes[i]];
            }
        }
        return count;
    }

    /** Eight sums stay in registers, which is much faster than a loop too short to be vectorised. */
    private void addEight(float[] weights, int output, int count, float[] out, int to) {
        float a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
        for (int i = 0; i < count; i++) {
            float factor = factors[i];
            int at = rows[i] + output;
            a += factor * weights[at];
            b += factor * weights[at + 1];
            c += factor * weights[at + 2];
            d += factor * weights[at + 3];
            e += factor * weights[at + 4];
            f += factor * weights[at + 5];
            g += factor * weights[at + 6];
            h += factor * weights[at + 7];
        }
        out[to] += a;
        out[to + 1] += b;
        out[to + 2] += c;
        out[to + 3] += d;
        out[to + 4] += e;
        out[to + 5] += f;
        out[to + 6] += g;
        out[to + 7] += h;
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

    /** For each output cell of a convolution, the runs of cells that it sees: a first tap, a first cell and an end. */
    private static int[][] wiring(int side, int stride, int padding) {
        int[][] wiring = new int[side * side][];
        int[] runs = new int[9];
        for (int cell = 0; cell < wiring.length; cell++) {
            int top = cell / side * stride - padding;
            int left = cell % side * stride - padding;
            int column = Math.max(0, left);
            int count = 0;
            for (int row = Math.max(0, top); row < Math.min(SIDE, top + 3); row++) {
                runs[count++] = 3 * (row - top) + column - left;
                runs[count++] = row * SIDE + column;
                runs[count++] = row * SIDE + Math.min(SIDE, left + 3);
            }
            wiring[cell] = Arrays.copyOf(runs, count);
        }
        return wiring;
    }

    private static float[] hundredths() {
        float[] values = new float[256];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (i / (double) Features.ONE);
        }
        return values;
    }
}
