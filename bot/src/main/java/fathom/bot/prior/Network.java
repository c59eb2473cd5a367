package fathom.bot.prior;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Trained weights, which nothing may change. The file is big-endian: {@code FNET}, a byte each for the version, the
 * policy and the width, and then for each output of each layer a float scale and its 16-bit weights.
 *
 * @param layers as {@link Shape} lays them out
 */
public record Network(Shape shape, float[][] layers) {
    /** Changes with the features, the classes or the layers. */
    public static final int VERSION = 1;

    private static final int MAGIC = 0x464E4554;

    public static Network read(InputStream file, Policy policy) throws IOException {
        DataInputStream in = new DataInputStream(file);
        if (in.readInt() != MAGIC) {
            throw new IOException("not a network");
        }
        int version = in.readUnsignedByte();
        if (version != VERSION) {
            throw new IOException("a network of version " + version + "; this bot reads version " + VERSION);
        }
        if (in.readUnsignedByte() != policy.ordinal()) {
            throw new IOException("not the " + policy.label() + " network");
        }
        Shape shape = new Shape(policy, in.readUnsignedByte());
        float[][] layers = new float[Shape.LAYERS][];
        for (int layer = 0; layer < Shape.LAYERS; layer++) {
            layers[layer] = readLayer(in, shape.inputs(layer) + 1, shape.outputs(layer));
        }
        return new Network(shape, layers);
    }

    private static float[] readLayer(DataInputStream in, int rows, int outputs) throws IOException {
        float[] weights = new float[rows * outputs];
        byte[] bytes = new byte[2 * rows];
        for (int output = 0; output < outputs; output++) {
            float scale = Float.intBitsToFloat(in.readInt());
            in.readFully(bytes);
            for (int row = 0; row < rows; row++) {
                weights[row * outputs + output] = scale * (bytes[2 * row] * 256 + (bytes[2 * row + 1] & 0xFF));
            }
        }
        return weights;
    }

    /** Rounds the weights to 16 bits. */
    public void write(OutputStream file) throws IOException {
        DataOutputStream out = new DataOutputStream(file);
        out.writeInt(MAGIC);
        out.writeByte(VERSION);
        out.writeByte(shape.policy().ordinal());
        out.writeByte(shape.width());
        for (int layer = 0; layer < Shape.LAYERS; layer++) {
            float[] weights = layers[layer];
            int outputs = shape.outputs(layer);
            for (int output = 0; output < outputs; output++) {
                float scale = Float.MIN_NORMAL;
                for (int i = output; i < weights.length; i += outputs) {
                    scale = Math.max(scale, Math.abs(weights[i]) / Short.MAX_VALUE);
                }
                out.writeFloat(scale);
                for (int i = output; i < weights.length; i += outputs) {
                    out.writeShort(Math.round(weights[i] / scale));
                }
            }
        }
    }
}
