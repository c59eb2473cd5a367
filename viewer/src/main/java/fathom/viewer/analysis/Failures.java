package fathom.viewer.analysis;

import fathom.engine.io.InputException;

/** Whatever went wrong, as the one line that a command or the window shows. */
public final class Failures {
    private Failures() {}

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
