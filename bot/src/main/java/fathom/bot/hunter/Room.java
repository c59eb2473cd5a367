package fathom.bot.hunter;

/** Looks for a way to keep swimming after a move, with the dragon's own tail following it. */
final class Room {
    private static final int MOST_NODES = 500;
    private static final int LEAST_DEPTH = 12;
    private static final int MOST_DEPTH = 36;

    private final Chart chart;
    private final Sight sight;
    // The step on which the walk being tried entered each tile, or 0.
    private final int[] entered;
    private int goal;
    private int nodes;
    private int deepest;
    private int mostEaten;
    private int start;
    private boolean wary;

    Room(Chart chart, Sight sight) {
        this.chart = chart;
        this.sight = sight;
        entered = new int[chart.torus.tiles()];
    }

    /**
     * The share of a long walk that can be made, from 0 to 1.
     *
     * @param beWary whether to count on nothing unseen, or that another head could take first
     */
    double after(int[] path, int steps, int length, boolean beWary) {
        wary = beWary;
        start = steps;
        goal = steps + Math.min(MOST_DEPTH, Math.max(LEAST_DEPTH, length + 4));
        nodes = 0;
        deepest = steps;
        mostEaten = 0;
        int eaten = 0;
        for (int i = 0; i < steps; i++) {
            entered[path[i]] = i + 1;
            eaten += chart.hadPearl(path[i]) ? 1 : 0;
        }
        walk(path[steps - 1], steps, Math.min(eaten, length - sight.length));
        for (int i = 0; i < steps; i++) {
            entered[path[i]] = 0;
        }
        return (double) (deepest - steps) / (goal - steps);
    }

    /** The most pearls on any walk that the last search tried. */
    int pearls() {
        return mostEaten;
    }

    private boolean walk(int from, int step, int grown) {
        deepest = Math.max(deepest, step);
        mostEaten = Math.max(mostEaten, grown);
        if (step == goal || (!wary && !chart.isKnown(from))) {
            deepest = goal;
            return true;
        }
        for (int i = 0; i < 4 && nodes < MOST_NODES; i++) {
            int to = chart.next(from, i);
            if (to == Chart.ELSEWHERE && !wary) {
                deepest = goal;
                return true;
            }
            if (to >= 0 && canEnter(to, step, grown)) {
                nodes++;
                int before = entered[to];
                entered[to] = step + 1;
                boolean escaped = walk(to, step + 1, grown + (before == 0 && chart.hadPearl(to) ? 1 : 0));
                entered[to] = before;
                if (escaped) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean canEnter(int tile, int step, int grown) {
        if (entered[tile] > 0) {
            return step - entered[tile] >= sight.length + grown;
        }
        int blocked = sight.blockedFor(tile);
        if (blocked > 0 && blocked + grown > step) {
            return false;
        }
        return !wary || (chart.isKnown(tile) && !isContested(tile, step - start));
    }

    private boolean isContested(int tile, int turns) {
        for (int i = 0; i < sight.others.size() && turns < 2; i++) {
            int head = sight.others.get(i).head();
            for (int way = 0; way < 4; way++) {
                if (chart.next(head, way) == tile) {
                    return true;
                }
            }
        }
        return false;
    }
}
