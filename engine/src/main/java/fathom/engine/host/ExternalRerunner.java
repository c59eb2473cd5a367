package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.trace.Kind;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Goes over a game's turns with an external bot. Such a bot decides every turn that it is told, and cannot be told what
 * was really played.
 */
public final class ExternalRerunner implements Rerunner {
    /** Where the answers come from. */
    public enum Way {
        NATIVE("on this machine"),
        SANDBOX("in the judge's sandbox"),
        RECORDED("from its recorded traces");

        private final String words;

        Way(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    private final Player player;
    private final long seed;
    private final Way way;
    private final @Nullable String whyNotSandboxed;
    private volatile boolean closed;

    ExternalRerunner(Player player, long seed, Way way, @Nullable String whyNotSandboxed) {
        this.player = player;
        this.seed = seed;
        this.way = way;
        this.whyNotSandboxed = whyNotSandboxed;
    }

    public Way way() {
        return way;
    }

    /** Null unless the game was played on the judge's clock, and the sandbox could not be had. */
    public @Nullable String whyNotSandboxed() {
        return whyNotSandboxed;
    }

    /** A fresh process, whose answers carry its traces unread. */
    public Pilot newPilot() {
        Pilot pilot = player.newPilot(seed);
        return new Pilot() {
            @Override
            public Answer ask(Observation view) {
                Answer answer = closed ? null : pilot.ask(view);
                if (answer == null || closed) {
                    throw new CancellationException();
                }
                return answer;
            }

            @Override
            public void stop() {
                pilot.stop();
            }
        };
    }

    @Override
    public Rerun newRerun() {
        Pilot pilot = newPilot();
        return new Rerun() {
            @Override
            public Thought absorb(Observation view, Reply played) {
                return decide(view, played, Set.of());
            }

            @Override
            public Thought decide(Observation view, Reply played, Set<Kind> kinds) {
                return Thought.of(pilot.ask(view), view.torus(), kinds);
            }

            @Override
            public void close() {
                pilot.stop();
            }
        };
    }

    @Override
    public void close() {
        closed = true;
        player.close();
    }
}
