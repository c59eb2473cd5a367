package fathom.bot.sonar;

import fathom.bot.maths.Mixer;
import fathom.engine.api.Team;

/**
 * Seals a 48-bit payload under a 16-bit tag that depends on the team and the round, and hides it under a pad drawn from
 * that tag. It keeps out noise and the other team's copy of this bot. It would not stop someone who has read this file.
 */
public final class Cipher {
    private static final long SECRET = 0x5EA5_1DE0_FA74_0A11L;
    private static final long PAYLOAD = (1L << 48) - 1;

    private final long key;

    public Cipher(Team team) {
        key = Mixer.mix(SECRET ^ team.ordinal());
    }

    public long seal(long payload, int round) {
        long tag = tag(payload, round);
        return tag << 48 | (payload ^ pad(tag));
    }

    /** Lower ids reach us in the round that they speak, and higher ids in the next. Otherwise {@link Fact#NOTHING}. */
    long open(long value, int round) {
        long tag = value >>> 48;
        long payload = (value & PAYLOAD) ^ pad(tag);
        return tag == tag(payload, round) || (round > 0 && tag == tag(payload, round - 1)) ? payload : Fact.NOTHING;
    }

    private long tag(long payload, int round) {
        return Mixer.mix(key ^ Mixer.mix(payload ^ (long) round << 48)) >>> 48;
    }

    private long pad(long tag) {
        return Mixer.mix(key ^ tag) & PAYLOAD;
    }
}
