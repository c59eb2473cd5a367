package fathom.engine.map;

import fathom.engine.io.InputException;
import java.nio.charset.StandardCharsets;

/** Reads map text line by line and field by field, as the official engine's streams do. */
final class MapScanner {
    private static final int QUOTED_BYTES = 40;

    private final byte[] text;
    private int line;
    private int start;
    private int at;
    private int end;
    private int nextStart;

    MapScanner(byte[] text) {
        this.text = text;
    }

    /** Moves to the next line that is not empty. */
    boolean nextLine() {
        while (nextStart < text.length) {
            line++;
            start = nextStart;
            end = start;
            while (end < text.length && text[end] != '\n') {
                end++;
            }
            nextStart = end + 1;
            if (end > start && text[end - 1] == '\r') {
                end--;
            }
            at = start;
            if (end > start) {
                return true;
            }
        }
        return false;
    }

    /** From 1. */
    int line() {
        return line;
    }

    int lineLength() {
        return end - start;
    }

    /** The next field, cut short if it is long; empty at the end of the line. */
    String word() {
        skipSpace();
        int from = at;
        while (at < end && !isSpace(text[at])) {
            at++;
        }
        return new String(text, from, Math.min(at - from, QUOTED_BYTES), StandardCharsets.UTF_8);
    }

    /** Takes these bytes if they come next. It is the quick way through the many lines that look alike. */
    boolean takes(byte[] word) {
        int matched = 0;
        while (matched < word.length && at + matched < end && text[at + matched] == word[matched]) {
            matched++;
        }
        if (matched < word.length) {
            return false;
        }
        at += matched;
        return true;
    }

    String rest() {
        return new String(text, at, end - at, StandardCharsets.UTF_8).strip();
    }

    /** The next number, which ends at its last digit whatever follows. */
    int number(String what) {
        skipSpace();
        int from = at;
        boolean negative = at < end && text[at] == '-';
        if (negative || (at < end && text[at] == '+')) {
            at++;
        }
        int firstDigit = at;
        long value = 0;
        while (at < end && text[at] >= '0' && text[at] <= '9' && value < 1L << 32) {
            value = 10 * value + (text[at++] - '0');
        }
        value = negative ? -value : value;
        if (at == firstDigit || value != (int) value) {
            at = from;
            String found = word();
            throw fault(what + (found.isEmpty() ? " is missing" : " must be a 32-bit integer, not '" + found + "'"));
        }
        return (int) value;
    }

    int number(String what, int least, int most) {
        int value = number(what);
        if (value < least || value > most) {
            String range = most == Integer.MAX_VALUE ? "at least " + least : "from " + least + " to " + most;
            throw fault(what + " must be " + range + ", not " + value);
        }
        return value;
    }

    InputException fault(String cause) {
        return fault(line, cause);
    }

    static InputException fault(int line, String cause) {
        return new InputException("line " + line + ": " + cause);
    }

    private void skipSpace() {
        while (at < end && isSpace(text[at])) {
            at++;
        }
    }

    private static boolean isSpace(byte b) {
        return b == ' ' || (b >= '\t' && b <= '\r');
    }
}
