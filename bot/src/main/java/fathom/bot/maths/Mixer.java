package fathom.bot.maths;

/** A 64-bit hash. It uses only shifts and small products, since signed overflow is undefined once compiled to C. */
public final class Mixer {
    private static final long LOW = 0xFFFFFFFFL;
    private static final long ODD = 0x6C8E9CF5L;

    private Mixer() {}

    /** Four Feistel rounds, so distinct values never collide. */
    public static long mix(long value) {
        long left = value >>> 32;
        long right = value & LOW;
        for (int round = 1; round <= 4; round++) {
            long product = (right + round) * ODD;
            long scrambled = left ^ ((product ^ product >>> 29) & LOW);
            left = right;
            right = scrambled;
        }
        return left << 32 | right;
    }
}
