package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Action;
import java.util.List;

/**
 * Another way to play, from one turn of a dragon that died. No enemy has a strike on any of its landings.
 *
 * @param line the dragon's action on that turn and on each of its next ones
 * @param tiles where its head is before the first of them, and then after each
 * @param endsTrapped whether it is then cornered or boxed in, so that it may well die later all the same
 */
public record Escape(int turn, int round, List<Action> line, List<Integer> tiles, boolean endsTrapped) {
    public Escape {
        line = List.copyOf(line);
        tiles = List.copyOf(tiles);
    }

    public Action action() {
        return line.get(0);
    }

    /** The round of its last action. */
    public int lastRound() {
        return round + line.size() - 1;
    }
}
