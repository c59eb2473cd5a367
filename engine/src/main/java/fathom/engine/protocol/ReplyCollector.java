package fathom.engine.protocol;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Decides which of a bot's output is its reply, as the official runner does. It holds one turn at a time. */
public final class ReplyCollector {
    /** The most bytes of a reply, and of any one line, that reach the engine. */
    public static final int CAP = 10_240;

    private static final byte[] READY = ascii("READY");
    private static final byte[] END_TURN = ascii("ENDTURN");
    private static final byte[] PARK = ascii("\0UNSWBC PARK");

    private final byte[] reply = new byte[CAP];
    private int replySize;
    private final byte[] line = new byte[CAP];
    private int lineSize;
    private boolean cut;
    private long inputBytes;

    /** @param sent all the bytes that the process has been sent, this turn's included */
    public void startTurn(long sent) {
        inputBytes = sent;
        replySize = 0;
        lineSize = 0;
        cut = false;
    }

    /**
     * Takes more output. Returns true if it ends the turn, with {@code ENDTURN} or with the Python launcher's word that
     * all input is used up. The rest of it is then dropped.
     */
    public boolean feed(byte[] output, int length) {
        for (int i = 0; i < length; i++) {
            if (output[i] == '\n') {
                if (endLine()) {
                    return true;
                }
            } else if (lineSize < CAP) {
                line[lineSize++] = output[i];
            }
        }
        return false;
    }

    /** Whether the bot has added nothing to this turn's reply, not even part of a line. */
    public boolean isSilent() {
        return replySize == 0 && lineSize == 0;
    }

    public boolean wasCut() {
        return cut;
    }

    /** The reply for the engine, as valid UTF-8. */
    public byte[] reply() {
        byte[] bytes = Arrays.copyOf(reply, replySize);
        boolean ascii = true;
        for (int i = 0; i < bytes.length; i++) {
            ascii &= bytes[i] >= 0;
            // Java replaces an encoded surrogate as a whole, but the runner replaces each of its bytes.
            if (i > 0 && bytes[i - 1] == (byte) 0xED && (bytes[i] & 0xE0) == 0xA0) {
                bytes[i - 1] = (byte) 0xFF;
            }
        }
        return ascii ? bytes : new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8);
    }

    private boolean endLine() {
        int size = lineSize > 0 && line[lineSize - 1] == '\r' ? lineSize - 1 : lineSize;
        lineSize = 0;
        if (startsWith(PARK, size)) {
            String consumed = new String(line, PARK.length, size - PARK.length, StandardCharsets.US_ASCII);
            return consumed.strip().equals(Long.toString(inputBytes));
        }
        if (size == END_TURN.length && startsWith(END_TURN, size)) {
            return true;
        }
        if (size != READY.length || !startsWith(READY, size)) {
            append(size);
        }
        return false;
    }

    private void append(int size) {
        int kept = Math.min(size, CAP - replySize);
        System.arraycopy(line, 0, reply, replySize, kept);
        replySize += kept;
        if (replySize < CAP) {
            reply[replySize++] = '\n';
        } else {
            cut = true;
        }
    }

    private boolean startsWith(byte[] prefix, int size) {
        return size >= prefix.length && Arrays.equals(line, 0, prefix.length, prefix, 0, prefix.length);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
