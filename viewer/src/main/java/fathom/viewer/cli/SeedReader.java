package fathom.viewer.cli;

import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an unsigned 64-bit seed as the official toolkit does. */
final class SeedReader implements ITypeConverter<Long> {
    static String text(long seed) {
        return String.format(Locale.ROOT, "0x%016x", seed);
    }

    @Override
    public Long convert(String text) {
        String digits = text.strip().toLowerCase(Locale.ROOT).replace("_", "");
        if (digits.matches("0+[1-9]\\d*")) {
            throw new TypeConversionException(
                    "'" + text + "' has a leading zero; drop it, or write 0x for hexadecimal");
        }
        int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0o") ? 8 : digits.startsWith("0b") ? 2 : 10;
        try {
            return Long.parseUnsignedLong(radix == 10 ? digits : digits.substring(2), radix);
        } catch (NumberFormatException e) {
            throw new TypeConversionException("'" + text + "' is not a number from 0 to 2^64-1, such as 42 or 0x2a");
        }
    }
}
