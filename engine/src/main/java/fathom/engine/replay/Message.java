package fathom.engine.replay;

import fathom.engine.io.InputException;

/**
 * An unpacked Cap'n Proto message. So that reading allocates nothing, a struct or a list is a {@code long}: the index of
 * its first word above the 32 bits in which its pointer gives its size. Null is 0, and reads as all zeros.
 */
final class Message {
    static final long NULL = 0;
    static final int STRUCT = 0;
    static final int LIST = 1;
    static final int BYTES = 2;
    static final int SHORTS = 3;
    static final int STRUCTS = 7;

    private static final int FAR = 2;
    // A list of one-word structs may also be stored as plain words, and some libraries copy it so.
    private static final int WORDS = 5;

    private final long[] words;
    private final int[] segmentStarts;
    // Pointers can share a target, which would let a small file stand for an enormous game. Honest lists never add up
    // to more than the message.
    private long listBytesLeft;

    Message(long[] words, int[] segmentStarts) {
        this.words = words;
        this.segmentStarts = segmentStarts;
        listBytesLeft = 8L * words.length;
    }

    static InputException damaged(String why) {
        return new InputException("not a replay, or a damaged one: " + why);
    }

    long root() {
        return struct(1L << 16, 0);
    }

    /** A word of a struct's data. Fields beyond its stored size read as zero, which is how old files stay readable. */
    long data(long struct, int index) {
        return index < ((int) struct & 0xFFFF) ? words[(int) (struct >>> 32) + index] : 0;
    }

    long struct(long parent, int slot) {
        long struct = follow(parent, slot, STRUCT);
        if ((struct >>> 32) + (struct & 0xFFFF) + (struct >>> 16 & 0xFFFF) > words.length) {
            throw outside();
        }
        return struct;
    }

    /** @param code {@link #BYTES}, {@link #SHORTS} or {@link #STRUCTS} */
    long list(long parent, int slot, int code) {
        long list = follow(parent, slot, LIST);
        if (list == NULL) {
            return NULL;
        }
        boolean plain = code == STRUCTS && (list & 7) == WORDS;
        if ((list & 7) != code && !plain) {
            throw damaged("a list holds the wrong kind of element");
        }
        long stored = (list & 0xFFFFFFFFL) >>> 3;
        long bytes = code == STRUCTS ? 8 * (plain ? stored : stored + 1) : stored * (code == SHORTS ? 2 : 1);
        if (8 * (list >>> 32) + bytes > 8L * words.length) {
            throw outside();
        }
        if ((list & 7) == STRUCTS && (long) size(list) * Math.max(1, stride(list)) > stored) {
            throw damaged("a list has more elements than room for them");
        }
        listBytesLeft -= bytes;
        if (listBytesLeft < 0) {
            throw damaged("its pointers use the same data again and again");
        }
        return list;
    }

    int size(long list) {
        return ((list & 7) == STRUCTS ? (int) words[(int) (list >>> 32)] >>> 2 : (int) list >>> 3);
    }

    long structAt(long list, int index) {
        if ((list & 7) == WORDS) {
            return ((list >>> 32) + index) << 32 | 1;
        }
        long start = (list >>> 32) + 1 + (long) index * stride(list);
        return start << 32 | words[(int) (list >>> 32)] >>> 32;
    }

    int shortAt(long list, int index) {
        return (int) (words[(int) (list >>> 32) + (index >> 2)] >>> (16 * (index & 3))) & 0xFFFF;
    }

    /** The length of a text without its final NUL. */
    int textLength(long text) {
        return Math.max(0, size(text) - 1);
    }

    void copyText(long text, byte[] into) {
        int start = (int) (text >>> 32);
        for (int i = 0, length = textLength(text); i < length; i++) {
            into[i] = (byte) (words[start + (i >> 3)] >>> (8 * (i & 7)));
        }
    }

    private int stride(long list) {
        long tag = words[(int) (list >>> 32)];
        return (int) ((tag >>> 32 & 0xFFFF) + (tag >>> 48));
    }

    private long follow(long parent, int slot, int kind) {
        if (slot >= (int) parent >>> 16) {
            return NULL;
        }
        int at = (int) (parent >>> 32) + ((int) parent & 0xFFFF) + slot;
        long pointer = words[at];
        if (((int) pointer & 3) == FAR) {
            return followFar(pointer, kind);
        }
        return pointer == NULL ? NULL : target(at + 1 + ((int) pointer >> 2), pointer, kind);
    }

    private long followFar(long pointer, int kind) {
        int pad = farIndex(pointer);
        if ((pointer & 4) == 0) {
            return words[pad] == NULL ? NULL : target(pad + 1 + ((int) words[pad] >> 2), words[pad], kind);
        }
        if (pad + 1 == words.length || (words[pad] & 7) != FAR) {
            throw outside();
        }
        return target(farIndex(words[pad]), words[pad + 1], kind);
    }

    private int farIndex(long pointer) {
        long segment = pointer >>> 32;
        if (segment >= segmentStarts.length || segmentStarts[(int) segment] + ((int) pointer >>> 3) >= words.length) {
            throw outside();
        }
        return segmentStarts[(int) segment] + ((int) pointer >>> 3);
    }

    private static long target(int start, long pointer, int kind) {
        if (start < 0 || ((int) pointer & 3) != kind) {
            throw outside();
        }
        return (long) start << 32 | pointer >>> 32;
    }

    private static InputException outside() {
        return damaged("a pointer leads nowhere");
    }
}
