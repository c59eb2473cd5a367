package fathom.engine.io;

import java.util.Locale;

/** Lengths of time, for lines of progress. */
public final class Elapsed {
    private Elapsed() {}

    /** From a reading of {@link System#nanoTime} until now, as {@code 4.2s} or {@code 3m07s}. */
    public static String since(long startNanos) {
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        return seconds < 60
                ? String.format(Locale.ROOT, "%.1fs", seconds)
                : String.format(Locale.ROOT, "%dm%02ds", (int) seconds / 60, (int) seconds % 60);
    }
}
