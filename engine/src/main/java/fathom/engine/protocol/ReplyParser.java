package fathom.engine.protocol;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Reply;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads a reply as the official engine does, with the oddities that it inherits from C's {@code scanf}. */
public final class ReplyParser {
    private static final int SONAR_DIGITS = 20;
    private static final long MOST_BEFORE_A_DIGIT = Long.divideUnsigned(-1, 10);

    private final byte[] bytes;
    private final Reply reply = new Reply();
    private final int[] numbers = new int[7];
    private int at;
    private int end;
    private boolean overflowed;
    private boolean ended;

    private ReplyParser(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Never fails: a bad line becomes {@link Output.Unreadable}, and whatever follows the last LF is dropped. */
    public static Reply parse(byte[] bytes) {
        ReplyParser parser = new ReplyParser(bytes);
        int start = 0;
        for (int i = 0; i < bytes.length && !parser.ended; i++) {
            if (bytes[i] == '\n') {
                parser.line(start, i > start && bytes[i - 1] == '\r' ? i - 1 : i);
                start = i + 1;
            }
        }
        return parser.reply;
    }

    private void line(int from, int to) {
        at = from;
        end = from;
        while (end < to && bytes[end] != 0) {
            end++;
        }
        if (!atEnd() && !command(word())) {
            reply.add(new Output.Unreadable(Arrays.copyOfRange(bytes, from, to)));
        }
    }

    private boolean command(String keyword) {
        switch (keyword) {
            case "MOVE" -> {
                return move();
            }
            case "SONAR" -> {
                return sonar();
            }
            case "SPLIT", "PROTOCOL", "DOT", "LINE" -> {
                return numeric(keyword);
            }
            case "ENDTURN" -> {
                ended = atEnd();
                return ended;
            }
            case "INDICATOR" -> reply.indicator(text());
            case "LOG" -> reply.add(new Output.Log(text()));
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean move() {
        String letters = word();
        for (int i = 0; i < letters.length(); i++) {
            if (direction(letters.charAt(i)) < 0) {
                return false;
            }
        }
        if (letters.isEmpty() || !atEnd()) {
            return false;
        }
        reply.action(new Action.Move(letters));
        return true;
    }

    private boolean sonar() {
        int slot = atEnd() ? -1 : direction(bytes[at]);
        if (slot < 0) {
            return numeric("SONAR");
        }
        at++;
        skipSpace();
        int start = at;
        long value = digits();
        if (at == start || at - start > SONAR_DIGITS || overflowed || !atEnd()) {
            return false;
        }
        reply.sonar(Direction.of(slot), value);
        return true;
    }

    private boolean numeric(String keyword) {
        boolean dot = keyword.equals("DOT");
        int count = dot ? 5 : keyword.equals("LINE") ? 7 : 1;
        if (!readNumbers(count)) {
            return false;
        }
        switch (keyword) {
            case "SPLIT" -> reply.split(numbers[0]);
            case "PROTOCOL" -> reply.protocol(numbers[0]);
            case "SONAR" -> reply.undirectedSonar(numbers[0]);
            default -> {
                int rgb = (numbers[count - 3] & 0xFF) << 16
                        | (numbers[count - 2] & 0xFF) << 8
                        | (numbers[count - 1] & 0xFF);
                reply.add(new Output.Drawing(dot, numbers[0], numbers[1], numbers[count - 5], numbers[count - 4], rgb));
            }
        }
        return true;
    }

    // A number that is too large wraps, unless it needs more than 64 bits, when it is all ones whatever its sign.
    private boolean readNumbers(int count) {
        for (int i = 0; i < count; i++) {
            if (atEnd()) {
                return false;
            }
            boolean negative = bytes[at] == '-';
            if (negative || bytes[at] == '+') {
                at++;
            }
            int start = at;
            long magnitude = digits();
            if (at == start) {
                return false;
            }
            numbers[i] = overflowed ? -1 : (int) (negative ? -magnitude : magnitude);
        }
        return atEnd();
    }

    private long digits() {
        long value = 0;
        overflowed = false;
        while (at < end && bytes[at] >= '0' && bytes[at] <= '9') {
            long next = 10 * value + (bytes[at++] - '0');
            overflowed |=
                    Long.compareUnsigned(value, MOST_BEFORE_A_DIGIT) > 0 || Long.compareUnsigned(next, 10 * value) < 0;
            value = next;
        }
        return value;
    }

    private String word() {
        skipSpace();
        int start = at;
        while (at < end && !isSpace(bytes[at])) {
            at++;
        }
        return new String(bytes, start, at - start, StandardCharsets.ISO_8859_1);
    }

    private byte[] text() {
        skipSpace();
        return Arrays.copyOfRange(bytes, at, end);
    }

    /** Skips whitespace, and says whether that was all that the line had left. */
    private boolean atEnd() {
        skipSpace();
        return at == end;
    }

    private void skipSpace() {
        while (at < end && isSpace(bytes[at])) {
            at++;
        }
    }

    private static boolean isSpace(byte next) {
        return next == ' ' || (next >= '\t' && next <= '\r');
    }

    private static int direction(int letter) {
        return "NESW".indexOf(letter);
    }
}
