package fathom.viewer.analysis.threat;

import fathom.engine.api.Rules;
import fathom.engine.io.Cancel;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Both queens' true danger through a game, each time just after her move. */
public final class QueenScan {
    /** @param danger null if her own action killed her */
    public record Reading(
            int round, int turn, int queen, @Nullable Danger danger) {
        public DangerLevel level() {
            return danger == null ? DangerLevel.FATAL : danger.level();
        }
    }

    private QueenScan() {}

    /**
     * Gives a reading for each finished turn of a queen, in order. A game under old rules is an {@code
     * InputException}.
     *
     * @param fromTurn 0 at first; for a game that has grown, what the last scan returned
     * @return the turn to carry on from
     */
    public static int scan(Timeline timeline, int fromTurn, Consumer<Reading> readings) {
        Checks.analysable(timeline);
        Position position = null;
        for (int turn = fromTurn; turn < timeline.turns(); turn++) {
            int queen = timeline.turnDragon(turn);
            if (!Rules.isQueen(queen)) {
                continue;
            }
            Cancel.check();
            int end = timeline.turnEnd(turn);
            // A live game may be waiting for her reply, or holding it.
            if (timeline.boundary(end) != end) {
                return turn;
            }
            if (position == null) {
                position = timeline.at(end);
            }
            timeline.advance(position, end);
            Danger danger = position.board().isAlive(queen) ? Danger.of(position.board(), queen) : null;
            readings.accept(new Reading(position.board().round(), turn, queen, danger));
        }
        return timeline.turns();
    }
}
