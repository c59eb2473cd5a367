package fathom.viewer.analysis;

import fathom.engine.io.InputException;
import java.util.Locale;

/** Match seeds as people type them. */
public final class Seeds {
    private Seeds() {}

    /** From 0 to 2^64-1, in decimal or with a {@code 0x}, {@code 0o} or {@code 0b} prefix. */
    public static long parse(String text) {
        String seed = text.toLowerCase(Locale.ROOT);
        int radix = seed.startsWith("0x") ? 16 : seed.startsWith("0o") ? 8 : seed.startsWith("0b") ? 2 : 10;
        try {
            return Long.parseUnsignedLong(radix == 10 ? seed : seed.substring(2), radix);
        } catch (NumberFormatException e) {
            throw new InputException(
                    "'" + text + "' is not a seed: give a number from 0 to 2^64-1, in decimal or with 0x", e);
        }
    }
}
