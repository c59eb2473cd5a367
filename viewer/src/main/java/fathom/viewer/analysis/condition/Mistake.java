package fathom.viewer.analysis.condition;

import java.util.List;

/**
 * What is wrong with an expression.
 *
 * @param offset where in its text, from 0
 */
public record Mistake(String text, int offset, String message) {
    private static final int CONTEXT = 22;

    /** A few characters on each side of it, and under them a line with a caret. */
    public List<String> pointer() {
        int from = Math.max(0, offset - CONTEXT);
        String shown = text.substring(from, Math.min(text.length(), offset + CONTEXT));
        return List.of(shown.replaceAll("\\p{Cntrl}", " "), " ".repeat(offset - from) + "^");
    }

    @Override
    public String toString() {
        return "at character " + (offset + 1) + ", " + message;
    }
}
