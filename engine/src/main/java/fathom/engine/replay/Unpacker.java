package fathom.engine.replay;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Undoes Cap'n Proto's packing and framing, straight from a stream into one array of words. */
final class Unpacker {
    private static final int BUFFER_BYTES = 1 << 16;
    // A tag, eight bytes, a count and 255 raw words.
    private static final int LONGEST_RUN = 10 + 8 * 255;
    // Short batches make a call hot, and the compiler takes a hot call much sooner than a hot loop.
    private static final int BATCH_WORDS = 64;

    private final InputStream in;
    // The margin lets a run be decoded first and checked against the end of the input afterwards.
    private final byte[] buffer = new byte[BUFFER_BYTES + LONGEST_RUN];
    private int at;
    private int filled;
    private boolean ended;
    private int zerosLeft;
    private int rawLeft;

    private Unpacker(InputStream in) {
        this.in = in;
    }

    static Message unpack(InputStream in, Progress progress) throws IOException {
        return new Unpacker(in).message(progress);
    }

    private Message message(Progress progress) throws IOException {
        long[] table = new long[1];
        fill(table, 0, 1);
        long segments = (table[0] & 0xFFFFFFFFL) + 1;
        if (segments > Limits.SEGMENTS) {
            throw Message.damaged("it does not begin with a table of segments");
        }
        table = Arrays.copyOf(table, (int) segments / 2 + 1);
        fill(table, 1, table.length);
        int[] starts = new int[(int) segments];
        long total = 0;
        for (int i = 1; i <= segments; i++) {
            starts[i - 1] = (int) total;
            total += table[i / 2] >>> (32 * (i % 2)) & 0xFFFFFFFFL;
        }
        if (8 * total > Limits.UNPACKED_BYTES) {
            throw Limits.exceeded("the replay is damaged or, unpacked,", Limits.UNPACKED_BYTES);
        }
        if (total == 0) {
            throw Message.damaged("it holds nothing");
        }
        long[] words = new long[(int) total];
        for (int done = 0; done < words.length; done += BUFFER_BYTES) {
            progress.report(done, total);
            fill(words, done, Math.min(done + BUFFER_BYTES, words.length));
        }
        // Gzip tests its checksum only on reaching its end.
        in.readNBytes(buffer, 0, buffer.length);
        return new Message(words, starts);
    }

    private void fill(long[] words, int from, int to) throws IOException {
        int next = from;
        while (next < to) {
            if (!ended && filled - at < LONGEST_RUN) {
                refill();
            }
            next = batch(words, next, to);
            if (at > filled) {
                throw Message.damaged("it ends too soon, as if a copy or download was cut short");
            }
        }
    }

    private void refill() throws IOException {
        System.arraycopy(buffer, at, buffer, 0, filled - at);
        filled -= at;
        at = 0;
        filled += in.readNBytes(buffer, filled, BUFFER_BYTES - filled);
        ended = filled < BUFFER_BYTES;
    }

    /** Unpacks some words, and returns the index of the next. */
    private int batch(long[] words, int from, int to) {
        if (zerosLeft > 0) {
            int count = Math.min(zerosLeft, to - from);
            zerosLeft -= count;
            return from + count;
        }
        if (rawLeft > 0) {
            int count = Math.min(rawLeft, to - from);
            rawLeft -= count;
            for (int i = 0; i < count; i++) {
                words[from + i] = word(0xFF);
            }
            return from + count;
        }
        int next = from;
        for (int end = Math.min(to, from + BATCH_WORDS); next < end; ) {
            int tag = buffer[at++] & 0xFF;
            if (tag == 0) {
                int more = buffer[at++] & 0xFF;
                if (more > 0) {
                    zerosLeft = more;
                    return next + 1;
                }
                next++;
                continue;
            }
            words[next++] = word(tag);
            if (tag == 0xFF) {
                rawLeft = buffer[at++] & 0xFF;
                break;
            }
        }
        return next;
    }

    /** Written without branches, since no processor can predict the bits of a tag. */
    private long word(int tag) {
        byte[] bytes = buffer;
        int p = at;
        long word = bytes[p] & -(tag & 1) & 0xFFL;
        p += tag & 1;
        word |= (bytes[p] & -(tag >> 1 & 1) & 0xFFL) << 8;
        p += tag >> 1 & 1;
        word |= (bytes[p] & -(tag >> 2 & 1) & 0xFFL) << 16;
        p += tag >> 2 & 1;
        word |= (bytes[p] & -(tag >> 3 & 1) & 0xFFL) << 24;
        p += tag >> 3 & 1;
        word |= (bytes[p] & -(tag >> 4 & 1) & 0xFFL) << 32;
        p += tag >> 4 & 1;
        word |= (bytes[p] & -(tag >> 5 & 1) & 0xFFL) << 40;
        p += tag >> 5 & 1;
        word |= (bytes[p] & -(tag >> 6 & 1) & 0xFFL) << 48;
        p += tag >> 6 & 1;
        word |= (bytes[p] & -(tag >> 7) & 0xFFL) << 56;
        at = p + (tag >> 7);
        return word;
    }
}
