package fathom.engine.replay;

import fathom.engine.io.InputException;

/** The most that a replay may hold. A game of 128 dragons on 64x64 needs under a tenth of each. */
final class Limits {
    static final long FILE_BYTES = 512L << 20;
    static final long UNPACKED_BYTES = 512L << 20;
    static final int SEGMENTS = 1 << 16;
    static final int EVENTS = 10_000_000;
    static final long TEXT_BYTES = 128L << 20;
    static final int NAME_BYTES = 1 << 16;

    /** Steps in moves and segments in splits, over the whole game. */
    static final int STEPS = 16_000_000;

    private Limits() {}

    static InputException exceeded(String what, long mostBytes) {
        return exceeded(what + " is larger", mostBytes >= 1 << 20 ? (mostBytes >> 20) + " MiB" : mostBytes + " bytes");
    }

    static InputException exceeded(String what, String limit) {
        return new InputException(what + " than the limit of " + limit);
    }
}
