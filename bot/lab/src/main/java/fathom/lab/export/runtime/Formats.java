package fathom.lab.export.runtime;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Formatter;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;

/**
 * What {@code String.format} and {@code printf} need beyond TeaVM's formatter. That throws at {@code %n}, {@code %e} and
 * {@code %g}, spends an argument on {@code %%}, rounds halves to even, cuts a fraction's leading digits to fit its width,
 * and gives the least whole number two signs.
 */
final class Formats {
    private static final int USUAL_PLACES = 6;
    private static final int LEAST_PLAIN_EXPONENT = -4;

    private final String format;
    private int at;
    private String flags = "";
    private int width;
    private int precision;

    private Formats(String format) {
        this.format = format;
    }

    static void write(Formatter to, String format, @Nullable Object[] arguments) throws IOException {
        new Formats(format).writeAll(to, arguments);
    }

    private void writeAll(Formatter to, @Nullable Object[] arguments) throws IOException {
        int next = 0;
        int argument = -1;
        for (int mark = format.indexOf('%'); mark >= 0; mark = format.indexOf('%', at)) {
            to.out().append(format.substring(at, mark));
            at = mark + 1;
            int chosen = readArgument();
            int start = at;
            char kind = readLayout();
            if (kind == 'n' || kind == '%') {
                to.out().append(kind == 'n' ? "\n" : pad("%"));
                continue;
            }
            argument = has('<') ? argument : chosen > 0 ? chosen - 1 : next++;
            if (argument < 0 || argument >= arguments.length) {
                throw new IllegalArgumentException("no argument for " + format.substring(mark, at));
            }
            Object value = arguments[argument];
            if ("feEgG".indexOf(kind) >= 0 && (value instanceof Double || value instanceof Float)) {
                String text = fraction(((Number) value).doubleValue(), Character.toLowerCase(kind));
                to.out().append(Character.isUpperCase(kind) ? text.replace('e', 'E') : text);
            } else if (kind == 'd' && (value instanceof Integer || value instanceof Long)) {
                long whole = ((Number) value).longValue();
                to.out()
                        .append(signed(
                                whole < 0, plain(BigDecimal.valueOf(whole).abs(), 0)));
            } else {
                to.format(to.locale(), "%" + format.substring(start, at).replace("<", ""), new Object[] {value});
            }
        }
        to.out().append(format.substring(at));
    }

    /** The 2 of {@code %2$s}, or 0. */
    private int readArgument() {
        int start = at;
        int number = readNumber();
        boolean found = format.startsWith("$", at);
        at = found ? at + 1 : start;
        return found ? number : 0;
    }

    /** Returns the letter that ends it. */
    private char readLayout() {
        flags = readAll("-#+ 0,(<");
        width = readNumber();
        precision = readAll(".").isEmpty() ? USUAL_PLACES : readNumber();
        if (at == format.length()) {
            throw new UnknownFormatConversionException("%");
        }
        return format.charAt(at++);
    }

    private int readNumber() {
        return Integer.parseInt("0" + readAll("0123456789"));
    }

    private String readAll(String letters) {
        int start = at;
        while (at < format.length() && letters.indexOf(format.charAt(at)) >= 0) {
            at++;
        }
        return format.substring(start, at);
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private String fraction(double value, char kind) {
        if (Double.isNaN(value)) {
            return pad("NaN");
        }
        boolean negative = Double.compare(value, 0) < 0;
        if (Double.isInfinite(value)) {
            flags = flags.replace("0", "");
            return signed(negative, "Infinity");
        }
        return signed(negative, digits(new BigDecimal(Double.toString(Math.abs(value))), kind));
    }

    private String signed(boolean negative, String digits) {
        String before = negative ? has('(') ? "(" : "-" : has('+') ? "+" : has(' ') ? " " : "";
        String rest = negative && has('(') ? digits + ")" : digits;
        int zeros = has('0') ? Math.max(0, width - before.length() - rest.length()) : 0;
        return pad(before + "0".repeat(zeros) + rest);
    }

    private String digits(BigDecimal size, char kind) {
        if (kind == 'f') {
            return plain(size, precision);
        }
        int places = kind == 'e' ? precision : Math.max(0, precision - 1);
        BigDecimal rounded = size.round(new MathContext(places + 1, RoundingMode.HALF_UP));
        int exponent = size.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
        if (kind == 'g' && LEAST_PLAIN_EXPONENT <= exponent && exponent <= places) {
            return plain(rounded, places - exponent);
        }
        return plain(rounded.scaleByPowerOfTen(-exponent), places)
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    private String plain(BigDecimal size, int places) {
        StringBuilder text =
                new StringBuilder(size.setScale(places, RoundingMode.HALF_UP).toPlainString());
        int point = places == 0 ? text.length() : text.length() - places - 1;
        for (int comma = point - 3; has(',') && comma > 0; comma -= 3) {
            text.insert(comma, ',');
        }
        return text.toString();
    }

    private String pad(String text) {
        String spaces = " ".repeat(Math.max(0, width - text.length()));
        return has('-') ? text + spaces : spaces + text;
    }
}
