package fathom.engine.host;

import fathom.engine.api.Bot;
import java.util.function.Supplier;

/** Re-runs a Java bot in this JVM, on the caller's thread. */
final class LocalRerunner implements Rerunner {
    private final Supplier<Bot> bots;

    LocalRerunner(Supplier<Bot> bots) {
        this.bots = bots;
    }

    @Override
    public Rerun newRerun() {
        return new JavaRerun(bots);
    }

    @Override
    public void close() {}
}
