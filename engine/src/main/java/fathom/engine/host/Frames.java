package fathom.engine.host;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The messages between {@link Jvm} and {@link JvmHost}: a mark, a size, and byte strings, each after its length.
 * A request begins with the number of its bot, as a JVM with a debugger holds several.
 * The mark lets the reader skip whatever a bot manages to write to the real standard output.
 */
final class Frames {
    static final String LOAD = "load";
    static final String WEIGH = "weigh";
    static final String PLAY = "play";
    static final String ABSORB = "absorb";
    static final String RERUN = "rerun";
    static final String DROP = "drop";
    static final String DESCRIBE = "describe";
    static final String LEAVE = "leave";
    static final String DONE = "done";
    static final String FAILED = "failed";

    private static final int MARK = 0xFFFE_FA71;
    private static final int MOST_BYTES = RerunFrames.MOST_TRACE_BYTES + (1 << 20);

    private long header;
    private ByteBuffer body = ByteBuffer.allocate(0);

    /** @param parts byte arrays, or anything else as its text */
    static byte[] encode(Object... parts) {
        List<byte[]> strings = new ArrayList<>();
        int size = 0;
        for (Object part : parts) {
            byte[] bytes = part instanceof byte[] raw ? raw : part.toString().getBytes(StandardCharsets.UTF_8);
            strings.add(bytes);
            size += Integer.BYTES + bytes.length;
        }
        ByteBuffer frame =
                ByteBuffer.allocate(2 * Integer.BYTES + size).putInt(MARK).putInt(size);
        strings.forEach(bytes -> frame.putInt(bytes.length).put(bytes));
        return frame.array();
    }

    static List<byte[]> read(DataInputStream in) throws IOException {
        return decode(ByteBuffer.wrap(in.readNBytes((int) in.readLong())));
    }

    static String text(byte[] part) {
        return new String(part, StandardCharsets.UTF_8);
    }

    /** Gathers one frame from a child's output. Returns true once it is whole. */
    boolean feed(byte[] output, int length) {
        int at = 0;
        while (body.capacity() == 0 && at < length) {
            header = header << 8 | (output[at++] & 0xFF);
            if ((int) (header >> 32) == MARK) {
                body = ByteBuffer.allocate(Math.min(MOST_BYTES, Math.max(0, (int) header)));
            }
        }
        body.put(output, at, Math.min(length - at, body.remaining()));
        return body.capacity() > 0 && !body.hasRemaining();
    }

    List<byte[]> parts() {
        return decode(body.flip());
    }

    /** The parts of a whole frame. */
    static List<byte[]> decode(byte[] frame) {
        return decode(ByteBuffer.wrap(frame, Long.BYTES, frame.length - Long.BYTES));
    }

    private static List<byte[]> decode(ByteBuffer body) {
        List<byte[]> parts = new ArrayList<>();
        while (body.remaining() >= Integer.BYTES) {
            byte[] part = new byte[Math.min(Math.max(0, body.getInt()), body.remaining())];
            body.get(part);
            parts.add(part);
        }
        return parts;
    }
}
