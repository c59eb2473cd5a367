package fathom.lab.export.runtime;

import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Trace;
import fathom.engine.protocol.BlockReader;
import fathom.engine.protocol.ReplyWriter;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.teavm.interop.Address;

/** An exported bot's main class: one dragon on standard input and output. */
public final class Dragon {
    private Dragon() {}

    public static void main(String[] args) throws IOException {
        BlockReader blocks = new BlockReader(new StandardInput());
        Bot bot = null;
        for (Observation view = blocks.next(); view != null; view = blocks.next()) {
            Reply reply;
            try {
                bot = bot == null ? newBot() : bot;
                bot.observe(view, Trace.OFF);
                reply = Objects.requireNonNull(bot.decide(Trace.OFF), "decide returned null");
                bot.commit(reply);
            } catch (Throwable thrown) {
                // As in a JVM this costs the dragon, and only a log line reaches the judge's replay.
                reply = new Reply().log("threw " + thrown);
            }
            byte[] text = ReplyWriter.write(reply);
            Platform.write(Address.ofData(text), text.length);
        }
    }

    /** Is given its body for each export. */
    private static native Bot newBot();

    /** TeaVM's {@code System.in} is always empty. */
    private static final class StandardInput extends InputStream {
        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int at, int most) {
            return Platform.read(Address.ofData(into).add(at), most);
        }
    }
}
