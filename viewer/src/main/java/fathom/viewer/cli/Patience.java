package fathom.viewer.cli;

import fathom.engine.host.process.Threads;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Says what a command is waiting for, once that has taken long enough to wonder about. */
final class Patience {
    private static final long FIRST_MILLIS = 3_000;
    private static final long LATER_MILLIS = 10_000;

    private Patience() {}

    /** @param activity asked from another thread; empty for nothing to say */
    static <T> T during(Terminal terminal, Supplier<String> activity, Supplier<T> work) {
        FutureTask<?> teller = Threads.start("patience", () -> {
            String said = "";
            for (long wait = FIRST_MILLIS; ; wait = LATER_MILLIS) {
                Thread.sleep(wait);
                String now = activity.get();
                if (!now.isEmpty() && !now.equals(said)) {
                    terminal.complain(now + "...");
                }
                said = now;
            }
        });
        try {
            return work.get();
        } finally {
            teller.cancel(true);
        }
    }
}
