package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.engine.io.Seeds;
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
        try {
            return Seeds.parse(text);
        } catch (InputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
