package fathom.engine.replay;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Builds a Cap'n Proto message of one segment. Structs and pointers are known by the index of their first word. */
final class MessageBuilder {
    /** The root pointer, which follows the table of one segment. */
    static final int ROOT = 1;

    private static final int LONGEST_RUN = 255;

    private long[] words;
    private int used = ROOT + 1;

    MessageBuilder(int expectedWords) {
        words = new long[used + expectedWords];
    }

    /** Two 32-bit fields as one word. */
    static long pair(int low, int high) {
        return Integer.toUnsignedLong(low) | (long) high << 32;
    }

    void set(int word, long value) {
        words[word] = value;
    }

    /** Adds a struct with this first word, points to it, and returns where it starts. */
    int struct(int pointer, int dataWords, int pointers, long first) {
        int start = allocate(pointer, Message.STRUCT, dataWords | pointers << 16, dataWords + pointers);
        words[start] = first;
        return start;
    }

    /** Adds a list of structs, and returns where the first starts. */
    int structs(int pointer, int count, int dataWords, int pointers) {
        int size = count * (dataWords + pointers);
        int tag = allocate(pointer, Message.LIST, size << 3 | Message.STRUCTS, 1 + size);
        words[tag] = pair(count << 2, dataWords | pointers << 16);
        return tag + 1;
    }

    void shorts(int pointer, int[] values) {
        int start = allocate(pointer, Message.LIST, values.length << 3 | Message.SHORTS, (values.length + 3) / 4);
        for (int i = 0; i < values.length; i++) {
            words[start + i / 4] |= (long) values[i] << (16 * (i % 4));
        }
    }

    /** Like the official writer, this cuts a text at its first NUL. */
    void text(int pointer, byte[] text, int most) {
        int length = 0;
        while (length < most && text[length] != 0) {
            length++;
        }
        int start = allocate(pointer, Message.LIST, (length + 1) << 3 | Message.BYTES, length / 8 + 1);
        for (int i = 0; i < length; i++) {
            words[start + i / 8] |= (text[i] & 0xFFL) << (8 * (i % 8));
        }
    }

    void writePacked(OutputStream out) throws IOException {
        words[0] = pair(0, used - ROOT);
        byte[] buffer = new byte[1 << 16];
        int filled = 0;
        for (int i = 0; i < used; i++) {
            int tagAt = filled++;
            int tag = 0;
            for (int b = 0; b < 8; b++) {
                int value = (int) (words[i] >>> (8 * b)) & 0xFF;
                int present = -value >>> 31;
                buffer[filled] = (byte) value;
                filled += present;
                tag |= present << b;
            }
            buffer[tagAt] = (byte) tag;
            if (tag == 0 || tag == 0xFF) {
                // A run of raw words would save a byte in ten of text alone, so only zeros are run together.
                int run = 0;
                while (tag == 0 && run < LONGEST_RUN && i + 1 < used && words[i + 1] == 0) {
                    run++;
                    i++;
                }
                buffer[filled++] = (byte) run;
            }
            if (filled > buffer.length - 16) {
                out.write(buffer, 0, filled);
                filled = 0;
            }
        }
        out.write(buffer, 0, filled);
    }

    private int allocate(int pointer, int kind, int shape, int size) {
        int start = used;
        used = Math.addExact(used, size);
        if (used > words.length) {
            words = Arrays.copyOf(words, used + used / 2);
        }
        words[pointer] = pair((start - pointer - 1) << 2 | kind, shape);
        return start;
    }
}
