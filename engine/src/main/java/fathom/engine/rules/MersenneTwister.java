package fathom.engine.rules;

/** MT19937-64, which is the only source of chance in a game. */
final class MersenneTwister {
    private static final int WORDS = 312;
    private static final int OFFSET = 156;
    private static final long LOW_BITS = (1L << 31) - 1;
    private static final long TWIST = 0xB5026F5AA96619E9L;

    private final long[] state = new long[WORDS];
    private int used = WORDS;

    MersenneTwister(long seed) {
        state[0] = seed;
        for (int i = 1; i < WORDS; i++) {
            state[i] = 6364136223846793005L * (state[i - 1] ^ (state[i - 1] >>> 62)) + i;
        }
    }

    long next() {
        if (used == WORDS) {
            twist();
        }
        long word = state[used++];
        word ^= (word >>> 29) & 0x5555555555555555L;
        word ^= (word << 17) & 0x71D67FFFEDA60000L;
        word ^= (word << 37) & 0xFFF7EEE000000000L;
        return word ^ (word >>> 43);
    }

    private void twist() {
        for (int i = 0; i < WORDS; i++) {
            long joined = (state[i] & ~LOW_BITS) | (state[(i + 1) % WORDS] & LOW_BITS);
            state[i] = state[(i + OFFSET) % WORDS] ^ (joined >>> 1) ^ (-(joined & 1) & TWIST);
        }
        used = 0;
    }
}
