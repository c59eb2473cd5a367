package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Moments;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A place in a game. A command that needs a turn uses {@link TurnOptions} instead. */
final class MomentOptions {
    @Option(
            names = "--round",
            paramLabel = "R",
            description = "The end of this round, counted from 0 as a bot's ROUND is.")
    private @Nullable Integer round;

    @Option(names = "--dragon", paramLabel = "ID", description = "Just before this dragon's turn in that round.")
    private @Nullable Integer dragon;

    boolean isGiven() {
        return round != null || dragon != null;
    }

    @Nullable
    Integer round() {
        return round;
    }

    @Nullable
    Integer dragon() {
        return dragon;
    }

    int atEvent(Timeline timeline, int event) {
        if (round != null) {
            throw new InputException("--event and --round cannot both be given");
        }
        if (event < 0 || event > timeline.end()) {
            throw new InputException("there is no event " + event + "; the game has " + timeline.end());
        }
        if (dragon != null) {
            Moments.checkDragon(timeline, dragon);
        }
        return event;
    }

    /** Without a round, the end of the game or the dragon's last turn. */
    int in(Timeline timeline) {
        if (round != null) {
            return Moments.of(timeline, round, dragon);
        }
        if (dragon == null) {
            return timeline.end();
        }
        Moments.checkDragon(timeline, dragon);
        int last = timeline.lastTurn(dragon, timeline.end());
        return last == Timeline.NONE ? Moments.of(timeline, timeline.rounds() - 1, dragon) : timeline.turnStart(last);
    }
}
