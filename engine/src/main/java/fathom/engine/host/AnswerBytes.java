package fathom.engine.host;

import fathom.engine.protocol.ReplyParser;
import fathom.engine.protocol.TraceReader;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.Notice;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** An answer as bytes, for keeping outside the heap. Any change here needs a new version of {@link RecordedTraces}. */
public final class AnswerBytes {
    private AnswerBytes() {}

    public static byte[] write(Answer answer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeLong(answer.metering().points());
            out.writeBoolean(answer.metering().exceeded());
            out.writeBoolean(answer.metering().timedOut());
            out.writeByte(answer.problems().size());
            for (Problem problem : answer.problems()) {
                out.writeUTF(problem.kind().name());
                out.writeUTF(problem.words());
                out.writeUTF(problem.detail());
            }
            for (byte[] part : List.of(answer.stdout(), answer.stderr(), answer.trace())) {
                out.writeInt(part.length);
                out.write(part);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static Answer read(InputStream bytes) throws IOException {
        DataInputStream in = new DataInputStream(bytes);
        Metering metering = new Metering(in.readLong(), in.readBoolean(), in.readBoolean());
        List<Problem> problems = new ArrayList<>();
        try {
            for (int left = in.readUnsignedByte(); left > 0; left--) {
                problems.add(new Problem(Notice.Kind.valueOf(in.readUTF()), in.readUTF(), in.readUTF()));
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("it is damaged", e);
        }
        byte[] text = part(in);
        return new Answer(ReplyParser.parse(text), List.copyOf(problems), text, part(in), metering, part(in));
    }

    private static byte[] part(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > TraceReader.MOST_BYTES + 1) {
            throw new IOException("it is damaged");
        }
        byte[] part = new byte[length];
        in.readFully(part);
        return part;
    }
}
