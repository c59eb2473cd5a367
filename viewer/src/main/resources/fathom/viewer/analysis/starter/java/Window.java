package mybot;

import static fathom.engine.api.Observation.CELLS;
import static fathom.engine.api.Observation.SIDE;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/** The 7x7 cells that a dragon sees. A cell is row * 7 + column. */
final class Window {
    /** How many free cells can be reached, and how far the nearest pearl among them is, or -1. */
    record Reach(int cells, int stepsToPearl) {}

    private final Observation view;
    private final boolean[] taken = new boolean[CELLS];
    private final List<Integer> enemyHeads = new ArrayList<>();

    Window(Observation view) {
        this.view = view;
        for (int cell = 0; cell < CELLS; cell++) {
            for (int segment = 0; segment < view.segmentCount(); segment++) {
                if (view.segmentTile(segment) == view.tile(cell)) {
                    taken[cell] = true;
                    if (view.segmentIsHead(segment) && view.segmentTeam(segment) != view.team()) {
                        enemyHeads.add(cell);
                    }
                }
            }
        }
    }

    /** The next cell in a direction, or -1 outside the window. */
    static int beside(int cell, Direction step) {
        int column = cell % SIDE + step.dx();
        int row = cell / SIDE + step.dy();
        return column < 0 || column >= SIDE || row < 0 || row >= SIDE ? -1 : row * SIDE + column;
    }

    boolean isOpen(int cell, Direction side) {
        return view.edge(cell, side) == Edge.OPEN;
    }

    boolean isTaken(int cell) {
        return taken[cell];
    }

    /** The enemy heads within two steps of a cell. */
    long headsNear(int cell) {
        return enemyHeads.stream()
                .filter(head -> Math.abs(head % SIDE - cell % SIDE) + Math.abs(head / SIDE - cell / SIDE) <= 2)
                .count();
    }

    Reach reachFrom(int start) {
        int[] steps = new int[CELLS];
        Arrays.fill(steps, -1);
        steps[start] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(start));
        int cells = 0;
        int stepsToPearl = -1;
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            cells++;
            if (stepsToPearl < 0 && view.hasPearl(cell)) {
                stepsToPearl = steps[cell];
            }
            for (Direction step : Direction.ALL) {
                int next = beside(cell, step);
                if (next >= 0 && steps[next] < 0 && isOpen(cell, step) && !isTaken(next)) {
                    steps[next] = steps[cell] + 1;
                    queue.add(next);
                }
            }
        }
        return new Reach(cells, stepsToPearl);
    }
}
