package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.Arrays;

/**
 * The least {@linkplain Sprint cost} of getting from each tile to a step short of one head. It is found backwards from
 * that head, since every step can be retraced, even through a portal.
 */
final class Approach {
    private static final int FAR = Integer.MAX_VALUE / 2;
    private static final int EVERYONE = -2;

    private final Board board;
    private final Terrain terrain;
    private final int[] costs;
    private final byte[] cameBy;
    private final Frontier frontier = new Frontier();
    private int target;

    Approach(Board board) {
        this.board = board;
        terrain = board.map().terrain();
        costs = new int[terrain.torus().tiles()];
        cameBy = new byte[costs.length];
    }

    /** Measures the ways that go round every dragon, up to a cost. */
    void aim(int head, int limit) {
        aim(head, limit, Board.NOBODY);
    }

    /** Measures the ways as if no dragon were there, which stay a lower bound until another pearl appears. */
    void aimThroughAll(int head, int limit) {
        aim(head, limit, EVERYONE);
    }

    /** Whether a dragon is near enough for a strike, since each leaves its tiles for the last time somewhere. */
    boolean reaches(Dragon attacker) {
        int budget = new Sprint(attacker.length()).budget();
        for (int i = 0; i < attacker.length(); i++) {
            if (costs[attacker.segment(i)] <= budget) {
                return true;
            }
        }
        return false;
    }

    /** Measures the ways as if one dragon were not there, which no part of it can beat. */
    void aimThrough(Approach round, Dragon dragon, int limit) {
        target = round.target;
        System.arraycopy(round.costs, 0, costs, 0, costs.length);
        for (int i = 0; i < dragon.length(); i++) {
            frontier.add(dragon.segment(i), false);
        }
        spread(limit, dragon.id());
    }

    int target() {
        return target;
    }

    int cost(int tile) {
        return costs[tile];
    }

    /** The cheapest move from a tile onto the head. */
    Action.Move moveFrom(int start) {
        StringBuilder letters = new StringBuilder();
        int tile = start;
        while (tile != target) {
            Direction step = Direction.of(cameBy[tile]).opposite();
            letters.append(step.letter());
            tile = terrain.next(tile, step);
        }
        return new Action.Move(letters.toString());
    }

    private void aim(int head, int limit, int absent) {
        target = head;
        Arrays.fill(costs, FAR);
        spreadFrom(head, 0, absent);
        spread(limit, absent);
    }

    private void spread(int limit, int absent) {
        while (!frontier.isEmpty()) {
            int tile = frontier.take();
            int cost = costs[tile] + (board.hasPearl(tile) ? 0 : 1);
            if (cost <= limit) {
                spreadFrom(tile, cost, absent);
            }
        }
    }

    private void spreadFrom(int tile, int cost, int absent) {
        for (int side = 0; side < 4; side++) {
            int next = terrain.next(tile, Direction.of(side));
            if (next != Terrain.BLOCKED && cost < costs[next]) {
                costs[next] = cost;
                cameBy[next] = (byte) side;
                int occupant = board.occupant(next);
                if (occupant == Board.NOBODY || occupant == absent || absent == EVERYONE) {
                    frontier.add(next, board.hasPearl(next));
                }
            }
        }
    }
}
