package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** A Java bot in this JVM. It runs on the caller's thread, which is broken out of it if it hangs. */
class LocalPlayer implements Player {
    private final String name;
    private final Guard guard;
    private Supplier<Bot> bots;

    LocalPlayer(String name, Supplier<Bot> bots, Duration turnLimit) {
        this.name = name;
        this.bots = bots;
        guard = new Guard(turnLimit);
    }

    /** For dragons yet to be born. */
    void setBots(Supplier<Bot> others) {
        bots = others;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pilot newPilot() {
        JavaMind mind = new JavaMind(bots);
        return new Pilot() {
            @Override
            public Answer ask(Observation view) {
                return guard.run(() -> Answer.of(mind.play(view)), Function.identity());
            }

            @Override
            public Optional<Answer> absorb(Observation view, Reply played) {
                return guard.run(
                        () -> {
                            mind.absorb(view, played);
                            return Optional.empty();
                        },
                        Optional::of);
            }

            @Override
            public boolean heedsWhatWasPlayed() {
                return true;
            }
        };
    }

    @Override
    public void close() {
        guard.close();
    }
}
