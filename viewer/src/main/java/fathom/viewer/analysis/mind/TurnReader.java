package fathom.viewer.analysis.mind;

import fathom.engine.host.Problem;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Observer;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.RecordedReply;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads turns from a game in order, by moving one position forwards. It belongs to one thread at a time. */
final class TurnReader {
    private @Nullable Observer observer;
    private @Nullable Position position;

    /** The board as a turn begins, which is valid until the next call. */
    Board boardBefore(Timeline timeline, int turn) {
        int moment = timeline.turnStart(turn);
        if (position == null || position.moment() > moment) {
            position = timeline.at(moment);
        }
        timeline.advance(position, moment);
        return position.board();
    }

    PastTurn read(Timeline timeline, int turn) {
        Board board = boardBefore(timeline, turn);
        if (observer == null) {
            observer = new Observer(timeline.map().terrain());
        }
        Dragon dragon = board.dragon(timeline.turnDragon(turn));
        RecordedReply recorded = RecordedReply.of(timeline.events(), timeline.turnStart(turn), dragon);
        boolean died = timeline.life(dragon.id()).isDeadAt(timeline.turnEnd(turn));
        boolean timedOut = recorded.metering().timedOut() || (died && ranOutOfTime(timeline, turn));
        return new PastTurn(
                turn,
                new Sight(observer.observe(board, dragon), dragon, timeline.map()),
                timeline.isHeld(turn) ? Objects.requireNonNull(timeline.held()) : recorded.reply(),
                timedOut || timeline.overridden().contains(turn),
                died);
    }

    private static boolean ranOutOfTime(Timeline timeline, int turn) {
        return timeline.notices().stream()
                .anyMatch(notice -> notice.isProblem()
                        && notice.dragon() == timeline.turnDragon(turn)
                        && notice.moment() > timeline.turnStart(turn)
                        && notice.text().startsWith(Problem.OUT_OF_TIME));
    }
}
