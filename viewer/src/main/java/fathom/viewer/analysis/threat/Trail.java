package fathom.viewer.analysis.threat;

import fathom.engine.api.Direction;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.Arrays;

/** One striker part of the way through a move, with steps that can be taken back. The board itself never changes. */
final class Trail {
    /** The {@link #freedAt} of a tile that stays covered. */
    static final int NEVER = Integer.MAX_VALUE;

    static final int MOST_STEPS = 1000;

    private final Board board;
    private final Terrain terrain;
    private final int[] segments;
    private final int[] freedAt;
    private final int[] heads = new int[MOST_STEPS + 1];
    private final int[] costs = new int[MOST_STEPS + 1];
    private final int[] replaced = new int[MOST_STEPS + 1];
    private final StringBuilder letters = new StringBuilder();
    private Sprint sprint = new Sprint(0);

    Trail(Board board) {
        this.board = board;
        terrain = board.map().terrain();
        segments = new int[terrain.torus().tiles()];
        freedAt = new int[segments.length];
        for (Dragon dragon : board.dragons()) {
            for (int tile : dragon.body()) {
                segments[tile]++;
            }
        }
        Arrays.setAll(freedAt, tile -> segments[tile] == 0 ? 0 : NEVER);
    }

    void begin(Striker striker) {
        sprint = striker.sprint();
        heads[0] = striker.segment(0);
        // From the tail, so that a tile under several segments is freed by the last of them, and only if all move.
        for (int i = striker.length() - 1; i >= 0; i--) {
            int tile = striker.segment(i);
            if (--segments[tile] == 0) {
                freedAt[tile] = striker.length() - i;
            }
        }
    }

    void end(Striker striker) {
        rewind();
        for (int i = 0; i < striker.length(); i++) {
            segments[striker.segment(i)]++;
            freedAt[striker.segment(i)] = NEVER;
        }
    }

    Sprint sprint() {
        return sprint;
    }

    int steps() {
        return letters.length();
    }

    int head() {
        return heads[steps()];
    }

    int cost() {
        return costs[steps()];
    }

    int dropped() {
        return sprint.dropped(steps(), cost());
    }

    String letters() {
        return letters.toString();
    }

    /** How many segments must have left the tail before a tile can be entered. */
    int freedAt(int tile) {
        return freedAt[tile];
    }

    /** Whether a tile has a pearl that this move has not eaten. */
    boolean hasPearl(int tile) {
        return board.hasPearl(tile) && freedAt[tile] <= sprint.length();
    }

    int costOf(int tile) {
        return hasPearl(tile) ? 0 : 1;
    }

    void step(Direction direction) {
        int tile = terrain.next(head(), direction);
        int cost = cost() + costOf(tile);
        letters.append(direction.letter());
        heads[steps()] = tile;
        costs[steps()] = cost;
        replaced[steps()] = freedAt[tile];
        freedAt[tile] = sprint.length() + steps();
    }

    void rewind() {
        while (steps() > 0) {
            back();
        }
    }

    void back() {
        freedAt[head()] = replaced[steps()];
        letters.setLength(steps() - 1);
    }
}
