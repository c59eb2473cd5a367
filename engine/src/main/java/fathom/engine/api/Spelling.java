package fathom.engine.api;

import java.math.BigDecimal;

/** For messages: how numbers are spelt, and what a misspelt name meant. */
public final class Spelling {
    private Spelling() {}

    /** A number with no exponent and no needless zeros. */
    public static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }

    /** The same as {@link #edits}, but a weight is often typed without the prefix that names its layer. */
    public static int editsOfWeight(String typed, String name) {
        return Math.min(edits(typed, name), edits(typed, name.substring(name.indexOf('.') + 1)));
    }

    /** The Levenshtein distance. */
    public static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
