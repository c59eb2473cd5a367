package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Kind;
import fathom.engine.host.Thought;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A bot for each living dragon of a team, all taken through the game together. Turns that are not traced are absorbed. */
final class Crew {
    interface Listener {
        /** @param board as the turn began, and valid only during the call */
        void traced(int turn, Board board, Thought thought);
    }

    private final Cast cast;
    private final TurnReader reader;
    private final Map<Integer, Cursor> cursors = new HashMap<>();
    private int next;
    // Dragons that were dead by this turn have been passed over, so no earlier one can be traced.
    private int horizon;

    Crew(Cast cast) {
        this.cast = cast;
        reader = new TurnReader();
    }

    /** Whether it has yet to reach this turn. */
    boolean isBefore(int turn) {
        return Math.max(next, horizon) <= turn;
    }

    /** Traces the team's turns from one up to, but not including, another. */
    void trace(Timeline timeline, int from, int to, Set<Kind> kinds, Listener listener) {
        if (from >= to) {
            return;
        }
        horizon = Math.max(horizon, from);
        int start = timeline.turnStart(horizon);
        cursors.entrySet().removeIf(entry -> {
            boolean dead = timeline.life(entry.getKey()).isDeadAt(start);
            if (dead) {
                entry.getValue().close();
            }
            return dead;
        });
        while (next < to) {
            int turn = next;
            Life life = timeline.life(timeline.turnDragon(turn));
            if (life.team() != cast.team || life.isDeadAt(start)) {
                next++;
                continue;
            }
            Cursor cursor = cursors.computeIfAbsent(life.id(), id -> new Cursor(cast.newRerun()));
            int level = cast.guessLevel(timeline, life.id(), cursor.age());
            PastTurn past = reader.read(timeline, turn);
            Thought thought = turn < horizon ? cursor.absorb(past, level) : cursor.decide(past, level, kinds);
            next++;
            if (turn >= horizon) {
                listener.traced(turn, reader.boardBefore(timeline, turn), thought);
            }
        }
    }

    /** Traces the team's turns in one round, as far as it has been played. */
    void traceRound(Timeline timeline, int round, Set<Kind> kinds, Listener listener) {
        trace(timeline, firstTurn(timeline, round), endTurn(timeline, round), kinds, listener);
    }

    static int firstTurn(Timeline timeline, int round) {
        return timeline.turnsBefore(timeline.roundStart(round));
    }

    static int endTurn(Timeline timeline, int round) {
        return Math.min(PastTurn.count(timeline), timeline.turnsBefore(timeline.roundEnd(round)));
    }

    void close() {
        cursors.values().forEach(Cursor::close);
    }
}
