package fathom.lab.train;

import static fathom.engine.api.Observation.SIDE;

import fathom.bot.prior.Features;
import fathom.bot.prior.Policy;
import java.util.stream.IntStream;

/** Turns as the rows of three matrices. The rules have no left or right, so a turn may be given as its mirror image. */
public final class Batch {
    private static final int[] MIRRORED =
            IntStream.range(0, Features.SIZE).map(Batch::mirrorIndex).toArray();

    private final Policy policy;
    private final float[] grids;
    private final float[] scalars;
    private final float[] targets;
    private int rows;

    Batch(Policy policy, int size) {
        this.policy = policy;
        grids = new float[size * Features.GRID];
        scalars = new float[size * Features.SCALARS];
        targets = new float[size * policy.outputs()];
    }

    public int rows() {
        return rows;
    }

    public float[] grids() {
        return grids;
    }

    public float[] scalars() {
        return scalars;
    }

    /** A turn's weight in the loss at each output that was right, and 0 elsewhere. */
    public float[] targets() {
        return targets;
    }

    void add(Sample sample, double weight, boolean mirrored) {
        byte[] features = sample.features();
        for (int i = 0; i < Features.SIZE; i++) {
            if (features[i] != 0) {
                put(mirrored ? MIRRORED[i] : i, mirrored ? mirrorValue(i, features[i] & 0xFF) : features[i] & 0xFF);
            }
        }
        int action = sample.action();
        int row = rows++ * policy.outputs();
        targets[row + (mirrored && action < policy.moveClasses() ? mirror(action) : action)] = (float) weight;
        if (sample.second() != Sample.NO_STEP && policy.outputs() > policy.classes()) {
            targets[row + policy.classes() + (mirrored ? mirror(sample.second()) : sample.second())] = (float) weight;
        }
    }

    private void put(int index, int hundredths) {
        float value = (float) hundredths / Features.ONE;
        if (index < Features.GRID) {
            grids[rows * Features.GRID + index] = value;
        } else {
            scalars[rows * Features.SCALARS + index - Features.GRID] = value;
        }
    }

    /** Swaps right and left, in anything numbered four directions at a time. */
    private static int mirror(int direction) {
        return direction % 2 == 0 ? direction : direction ^ 2;
    }

    private static int mirrorValue(int index, int hundredths) {
        int quarter = Features.ONE / 4;
        boolean facing = index < Features.GRID && index % Features.PLANES == Features.FACING;
        return facing ? (mirror(hundredths / quarter - 1) + 1) * quarter : hundredths;
    }

    private static int mirrorIndex(int index) {
        if (index >= Features.GRID) {
            return index;
        }
        int cell = index / Features.PLANES;
        int plane = index % Features.PLANES;
        boolean sided = plane >= Features.KELP && plane < Features.FACING;
        return (cell + SIDE - 1 - 2 * (cell % SIDE)) * Features.PLANES
                + (sided ? Features.KELP + mirror(plane - Features.KELP) : plane);
    }
}
