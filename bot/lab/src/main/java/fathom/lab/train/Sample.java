package fathom.lab.train;

import fathom.bot.prior.Features;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * One turn to learn from.
 *
 * @param game its game's place in the corpus
 * @param action the class of what was played
 * @param second the second step, relative to the first, or {@link #NO_STEP}
 * @param lost whether the dragon's team lost the game
 * @param importance how many times likelier it is to be kept than an ordinary turn
 * @param ticket a random share of 1 / importance; the turns with the lowest are kept
 * @param packed the features that are not 0, each as the distance from the last and a value
 */
record Sample(int game, int action, int second, boolean lost, int importance, double ticket, byte[] packed) {
    static final int NO_STEP = -1;

    private static final int LONGEST_GAP = 255;

    static byte[] pack(byte[] features) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        int last = 0;
        for (int i = 0; i < features.length; i++) {
            if (features[i] != 0 || i - last == LONGEST_GAP) {
                packed.write(i - last);
                packed.write(features[i]);
                last = i;
            }
        }
        return packed.toByteArray();
    }

    byte[] features() {
        byte[] features = new byte[Features.SIZE];
        int at = 0;
        for (int i = 0; i < packed.length; i += 2) {
            at += packed[i] & 0xFF;
            features[at] = packed[i + 1];
        }
        return features;
    }

    void write(DataOutputStream out) throws IOException {
        out.writeInt(game);
        out.writeByte(action);
        out.writeByte(second);
        out.writeBoolean(lost);
        out.writeByte(importance);
        out.writeDouble(ticket);
        out.writeShort(packed.length);
        out.write(packed);
    }

    static Sample read(DataInputStream in) throws IOException {
        return new Sample(
                in.readInt(),
                in.readByte(),
                in.readByte(),
                in.readBoolean(),
                in.readByte(),
                in.readDouble(),
                in.readNBytes(in.readUnsignedShort()));
    }
}
