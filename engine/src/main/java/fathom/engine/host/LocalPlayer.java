package fathom.engine.host;

import fathom.engine.api.Bot;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/** A Java bot in this JVM. It runs on the caller's thread, which is broken out of it if it hangs. */
final class LocalPlayer implements Player {
    private final String name;
    private final Supplier<Bot> bots;
    private final Guard guard;

    LocalPlayer(String name, Supplier<Bot> bots, Duration turnLimit) {
        this.name = name;
        this.bots = bots;
        guard = new Guard(turnLimit);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pilot newPilot() {
        JavaMind mind = new JavaMind(bots);
        return view -> guard.run(() -> Answer.of(mind.play(view)), Function.identity());
    }

    @Override
    public void close() {
        guard.close();
    }
}
