package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Trace;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the three calls of one dragon's {@link Bot}, wherever that runs. It throws whatever the bot throws. */
final class JavaMind {
    private static final int MOST_CAUSES = 4;
    private static final int MOST_FRAMES = 20;
    private static final int LONGEST_MESSAGE = 300;
    private static final Set<String> CALLERS = Set.of(JavaMind.class.getName(), JavaRerun.class.getName());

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
        String text = String.join("\n", stack(thrown)) + "\n";
        String message = thrown.getMessage() == null ? "" : thrown.getMessage().replace('\n', ' ') + ", ";
        return Answer.failed(
                "threw " + thrown.getClass().getName(),
                message + place(thrown.getStackTrace()),
                text.getBytes(StandardCharsets.UTF_8));
    }

    /** The exception and its causes, each with the top of its stack, and without the frames that called the bot. */
    static List<String> stack(Throwable thrown) {
        List<String> lines = new ArrayList<>();
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                .forEach(cause -> {
                    String words = cause.toString().replace('\n', ' ');
                    lines.add((lines.isEmpty() ? "" : "caused by ")
                            + words.substring(0, Math.min(words.length(), LONGEST_MESSAGE)));
                    Stream.of(cause.getStackTrace())
                            .takeWhile(frame -> !CALLERS.contains(frame.getClassName()))
                            .limit(MOST_FRAMES)
                            .forEach(frame -> lines.add("  " + at(frame)));
                });
        return lines;
    }

    /** The innermost frame that is not in the JDK. */
    static String place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (frame.getModuleName() == null) {
                return at(frame);
            }
        }
        return "at an unknown place";
    }

    // Without the class loader's name, which only some traces have.
    private static String at(StackTraceElement frame) {
        return "at "
                + new StackTraceElement(
                        frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber());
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
