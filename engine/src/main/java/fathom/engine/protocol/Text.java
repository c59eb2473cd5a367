package fathom.engine.protocol;

import java.util.Arrays;

/** A growing run of bytes, for writing the protocol's lines without going through strings. */
final class Text {
    private byte[] bytes;
    private int size;

    Text(int capacity) {
        bytes = new byte[capacity];
    }

    Text put(char ascii) {
        reserve(1);
        bytes[size++] = (byte) ascii;
        return this;
    }

    Text put(String ascii) {
        reserve(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            bytes[size++] = (byte) ascii.charAt(i);
        }
        return this;
    }

    Text put(byte[] more) {
        reserve(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    Text number(int value) {
        if (value < -9 || value > 99) {
            return put(Integer.toString(value));
        }
        reserve(2);
        if (value < 0 || value > 9) {
            bytes[size++] = (byte) (value < 0 ? '-' : '0' + value / 10);
        }
        bytes[size++] = (byte) ('0' + Math.abs(value) % 10);
        return this;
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

    private void reserve(int count) {
        if (count > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * size, size + count));
        }
    }
}
