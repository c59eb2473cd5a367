package fathom.viewer.analysis.fork;

import fathom.engine.api.Action;
import fathom.engine.rules.Board;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Moves;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What one dragon is made to play on the turns after a fork's first. */
final class Script {
    private final int dragon;
    private final int firstRound;
    private final List<Action> line;
    private final boolean wary;
    private boolean strayed;

    Script(Fork fork) {
        dragon = fork.dragon();
        firstRound = fork.round();
        line = fork.line();
        wary = fork.isEscape();
    }

    boolean isOver(Board board) {
        return board.round() >= firstRound + line.size() || !board.isAlive(dragon);
    }

    /** @param decided what the mover's bot would play */
    Action action(Board board, int mover, Action decided) {
        if (mover != dragon || isOver(board)) {
            return decided;
        }
        Action scripted = line.get(board.round() - firstRound);
        strayed |= wary && isStruck(board, scripted);
        if (!strayed) {
            return scripted;
        }
        // An escape was found against the record, and live bots can answer it, so it has to be found afresh.
        return !isStruck(board, decided)
                ? decided
                : Stream.concat(
                                Stream.of(decided),
                                Moves.of(board, dragon).options().stream().map(Moves.Option::action))
                        .map(action -> Landing.of(board, dragon, action))
                        .min(Comparator.comparing(Landing::level))
                        .orElseThrow()
                        .action();
    }

    private boolean isStruck(Board board, Action action) {
        return Landing.of(board, dragon, action).level().isStruck();
    }
}
