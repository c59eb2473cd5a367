package fathom.engine.protocol;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes the protocol's lines without going through strings. It never grows, which keeps the compiled code small. */
final class Text {
    private final byte[] bytes;
    private int size;

    Text(long mostBytes) {
        bytes = new byte[Math.toIntExact(mostBytes)];
    }

    Text put(char ascii) {
        bytes[size++] = (byte) ascii;
        return this;
    }

    Text put(String ascii) {
        return put(ascii.getBytes(StandardCharsets.ISO_8859_1));
    }

    Text put(byte[] more) {
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    Text number(int value) {
        if (value < -9 || value > 99) {
            return put(Integer.toString(value));
        }
        if (value < 0 || value > 9) {
            put(value < 0 ? '-' : (char) ('0' + value / 10));
        }
        return put((char) ('0' + Math.abs(value) % 10));
    }

    /** A space, then a number. */
    Text field(int value) {
        return put(' ').number(value);
    }

    Text endLine() {
        return put('\n');
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }
}
