package fathom.lab.export.runtime;

import fathom.engine.api.Judge;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Formatter;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Methods that TeaVM's library lacks, gets wrong, or makes costly in points. */
public final class StandIns {
    private static final long LOW_HALF = 0xFFFF_FFFFL;
    private static final int MOST_RANDOM = Integer.MAX_VALUE;

    private StandIns() {}

    @StandsIn(Judge.class)
    public static long pointsSpent() {
        return Platform.pointsSpent();
    }

    @StandsIn(Long.class)
    public static int bitCount(long bits) {
        return Platform.bitCount(bits);
    }

    @StandsIn(Integer.class)
    public static int bitCount(int bits) {
        return Platform.bitCount(bits & LOW_HALF);
    }

    @StandsIn(Long.class)
    public static int numberOfLeadingZeros(long bits) {
        return Platform.leadingZeros(bits);
    }

    @StandsIn(Integer.class)
    public static int numberOfLeadingZeros(int bits) {
        return Platform.leadingZeros(bits & LOW_HALF) - Integer.SIZE;
    }

    @StandsIn(Long.class)
    public static int numberOfTrailingZeros(long bits) {
        return Platform.trailingZeros(bits);
    }

    @StandsIn(Integer.class)
    public static int numberOfTrailingZeros(int bits) {
        return Platform.trailingZeros(bits | ~LOW_HALF);
    }

    @StandsIn(Math.class)
    public static long round(double number) {
        double below = Math.floor(number);
        return (long) (number - below >= 0.5 ? below + 1 : below);
    }

    @StandsIn(Math.class)
    public static int round(float number) {
        return (int) (double) round((double) number);
    }

    @StandsIn(Math.class)
    public static double rint(double number) {
        double below = Math.floor(number);
        boolean up = number - below > 0.5 || (number - below == 0.5 && Math.floor(below / 2) != below / 2);
        return up ? Math.ceil(number) : below;
    }

    @StandsIn(Enum.class)
    @SuppressWarnings("EnumOrdinal")
    public static int compareTo(Enum<?> constant, Enum<?> other) {
        return constant.ordinal() - other.ordinal();
    }

    @StandsIn(BitSet.class)
    public static long[] toLongArray(BitSet bits) {
        long[] words = new long[(bits.length() + Long.SIZE - 1) / Long.SIZE];
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            words[bit / Long.SIZE] |= 1L << bit;
        }
        return words;
    }

    @StandsIn(String.class)
    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    /** TeaVM's begins with an empty part where the pattern matches nothing, as in {@code "NESW".split("")}. */
    @StandsIn(Pattern.class)
    public static String[] split(Pattern pattern, CharSequence text, int limit) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (Matcher gap = pattern.matcher(text); (limit <= 0 || parts.size() < limit - 1) && gap.find(); ) {
            if (gap.end() > 0) {
                parts.add(text.subSequence(from, gap.start()).toString());
                from = gap.end();
            }
        }
        parts.add(text.subSequence(from, text.length()).toString());
        while (limit == 0
                && from > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    /** TeaVM's leaves out the delimiter after an empty first part. */
    @StandsIn(Collectors.class)
    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.collectingAndThen(
                Collectors.<CharSequence>toList(), parts -> prefix + String.join(delimiter, parts) + suffix);
    }

    @StandsIn(Formatter.class)
    public static Formatter format(Formatter to, String format, Object[] arguments) throws IOException {
        Formats.write(to, format, arguments == null ? new Object[1] : arguments);
        return to;
    }

    /** Draws as the documentation of {@link Random#nextInt(int)} lays down. */
    @StandsIn(Random.class)
    public static int nextInt(Random random, int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        while (true) {
            int drawn = random.nextInt() >>> 1;
            if (Integer.bitCount(bound) == 1) {
                return (int) (((long) drawn * bound) >> (Integer.SIZE - 1));
            }
            // The last run of numbers is cut short, and would favour small results.
            if (drawn - drawn % bound <= MOST_RANDOM - (bound - 1)) {
                return drawn % bound;
            }
        }
    }
}
