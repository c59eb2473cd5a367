package fathom.engine.protocol;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Reply;
import java.nio.charset.StandardCharsets;

/** Writes a reply as text. All that affects play comes first, so the runner's cap can only cut debug output. */
public final class ReplyWriter {
    // Above the longest that the keywords and numbers of one line of output, or of all the other lines, can be.
    private static final int LINE_OVERHEAD = 72;
    private static final int FIXED_OVERHEAD = 256;

    private ReplyWriter() {}

    /** The lines of a reply, ending with {@code ENDTURN}. */
    public static byte[] write(Reply reply) {
        Text text = new Text(mostBytes(reply));
        if (!(reply.action() instanceof Action.Suicide)) {
            text.put(reply.action().toString()).endLine();
        }
        for (Direction slot : Direction.ALL) {
            if (reply.hasSonar(slot)) {
                text.put("SONAR ").put(slot.letter()).put(' ');
                text.put(Long.toUnsignedString(reply.sonar(slot))).endLine();
            }
        }
        reply.undirectedSonar()
                .ifPresent(value ->
                        text.put("SONAR ").put(Integer.toUnsignedString(value)).endLine());
        reply.protocol().ifPresent(level -> text.put("PROTOCOL").field(level).endLine());
        byte[] indicator = reply.indicator();
        if (indicator != null) {
            text.put("INDICATOR ").put(indicator).endLine();
        }
        for (Output output : reply.output()) {
            write(output, text).endLine();
        }
        return text.put("ENDTURN\n").toBytes();
    }

    /** A drawing's line, without its end. */
    public static String text(Output.Drawing drawing) {
        return new String(write(drawing, new Text(LINE_OVERHEAD)).toBytes(), StandardCharsets.US_ASCII);
    }

    /** A quick test that is true of every reply whose text would pass the runner's cap, and of few others. */
    public static boolean mayBeCut(Reply reply) {
        return mostBytes(reply) > ReplyCollector.CAP;
    }

    private static long mostBytes(Reply reply) {
        byte[] indicator = reply.indicator();
        long most = FIXED_OVERHEAD + (indicator == null ? 0L : indicator.length);
        most += reply.action() instanceof Action.Move move ? move.steps() : 0;
        for (Output output : reply.output()) {
            most += LINE_OVERHEAD;
            most += output instanceof Output.Log log ? log.text().length : 0;
            most += output instanceof Output.Unreadable unreadable ? unreadable.line().length : 0;
        }
        return most;
    }

    private static Text write(Output output, Text text) {
        if (output instanceof Output.Log log) {
            return text.put("LOG ").put(log.text());
        }
        if (output instanceof Output.Unreadable unreadable) {
            return text.put(unreadable.line());
        }
        Output.Drawing drawing = (Output.Drawing) output;
        text.put(drawing.dot() ? "DOT" : "LINE").field(drawing.fromX()).field(drawing.fromY());
        if (!drawing.dot()) {
            text.field(drawing.toX()).field(drawing.toY());
        }
        return text.field(drawing.rgb() >> 16 & 0xFF)
                .field(drawing.rgb() >> 8 & 0xFF)
                .field(drawing.rgb() & 0xFF);
    }
}
