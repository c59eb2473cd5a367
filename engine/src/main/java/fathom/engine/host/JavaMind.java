package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Trace;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the three calls of one dragon's {@link Bot}, wherever that runs. It throws whatever the bot throws. */
final class JavaMind {
    private static final int LONGEST_TRACE = 3000;

    private final Supplier<Bot> bots;
    private @Nullable Bot bot;

    JavaMind(Supplier<Bot> bots) {
        this.bots = bots;
    }

    Reply play(Observation view) {
        Bot awake = observe(view);
        Reply reply = Objects.requireNonNull(awake.decide(Trace.OFF), "decide returned null");
        awake.commit(reply);
        return reply;
    }

    /** Takes in a turn that has already been played. */
    void absorb(Observation view, Reply played) {
        Bot awake = observe(view);
        if (awake.keepsStateInDecide()) {
            awake.decide(Trace.OFF);
        }
        awake.commit(played);
    }

    static Answer failure(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        String text = trace.toString();
        String message = thrown.getMessage() == null ? "" : thrown.getMessage().replace('\n', ' ') + ", ";
        return Answer.failed(
                "threw " + thrown.getClass().getName(),
                message + place(thrown.getStackTrace()),
                // The top of a long trace is the part that matters.
                text.substring(0, Math.min(text.length(), LONGEST_TRACE)).getBytes(StandardCharsets.UTF_8));
    }

    /** The innermost frame that is not in the JDK. */
    static String place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (frame.getModuleName() == null) {
                // Without the class loader's name, which only some traces have.
                return "at "
                        + new StackTraceElement(
                                frame.getClassName(),
                                frame.getMethodName(),
                                frame.getFileName(),
                                frame.getLineNumber());
            }
        }
        return "at an unknown place";
    }

    private Bot observe(Observation view) {
        // Made on the first turn, so that a constructor is held to the same rules as the calls.
        if (bot == null) {
            bot = bots.get();
        }
        bot.observe(view, Trace.OFF);
        return bot;
    }
}
