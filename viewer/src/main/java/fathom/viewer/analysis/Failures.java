package fathom.viewer.analysis;

import fathom.engine.io.InputException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whatever went wrong, as the one line that a command or the window shows. */
public final class Failures {
    private Failures() {}

    /** What a compiler said about the failure, as safe lines; usually none. */
    public static List<String> output(Throwable failure) {
        return failure instanceof InputException input ? SafeText.lines(input.output()) : List.of();
    }

    /** The one line, followed by the {@link #output}. */
    public static String inFull(Throwable failure) {
        return Stream.concat(Stream.of(describe(failure)), output(failure).stream())
                .collect(Collectors.joining("\n"));
    }

    public static String describe(Throwable failure) {
        if (failure instanceof InputException) {
            return SafeText.escape(String.valueOf(failure.getMessage()));
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory, with a heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB";
        }
        StackTraceElement[] frames = failure.getStackTrace();
        return SafeText.escape("a fault in Fathom itself: " + failure + (frames.length == 0 ? "" : " in " + frames[0]));
    }
}
