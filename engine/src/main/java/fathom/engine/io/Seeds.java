package fathom.engine.io;

import java.util.Locale;
import java.util.OptionalLong;

/** Match seeds as people type them. */
public final class Seeds {
    private Seeds() {}

    /** From 0 to 2^64-1, in decimal or with a {@code 0x}, {@code 0o} or {@code 0b} prefix. */
    public static long parse(String text) {
        String digits = text.strip().toLowerCase(Locale.ROOT).replace("_", "");
        if (digits.matches("0+[1-9]\\d*")) {
            throw new InputException("'" + text + "' has a leading zero; drop it, or write 0x for hexadecimal");
        }
        int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0o") ? 8 : digits.startsWith("0b") ? 2 : 10;
        try {
            return Long.parseUnsignedLong(radix == 10 ? digits : digits.substring(2), radix);
        } catch (NumberFormatException e) {
            throw new InputException("'" + text + "' is not a number from 0 to 2^64-1, such as 42 or 0x2a");
        }
    }

    /** Empty if nothing was typed. */
    public static OptionalLong typed(String text) {
        return text.isBlank() ? OptionalLong.empty() : OptionalLong.of(parse(text));
    }
}
