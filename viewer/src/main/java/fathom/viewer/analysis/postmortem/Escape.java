package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Action;
import fathom.engine.map.Terrain;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Another way to play, from one turn of a dragon that died. No enemy has a strike on any of its landings.
 *
 * @param line the dragon's action on that turn and on each of its next ones
 * @param head where its head is before the first of them
 * @param endsTrapped whether it is then cornered or boxed in, so that it may well die later all the same
 */
public record Escape(int turn, int round, List<Action> line, int head, boolean endsTrapped) {
    public Escape {
        line = List.copyOf(line);
    }

    /** Each tile that its head enters. */
    public int[] path(Terrain terrain) {
        IntStream.Builder path = IntStream.builder();
        int tile = head;
        for (Action action : line) {
            if (action instanceof Action.Move move) {
                for (int step = 0; step < move.steps(); step++) {
                    tile = terrain.next(tile, move.step(step));
                    path.add(tile);
                }
            }
        }
        return path.build().toArray();
    }

    public Action action() {
        return line.get(0);
    }

    /** The round of its last action. */
    public int lastRound() {
        return round + line.size() - 1;
    }
}
