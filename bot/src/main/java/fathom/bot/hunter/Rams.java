package fathom.bot.hunter;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the sprint onto an enemy's head, which kills both. */
final class Rams {
    private static final int MOST_STEPS = 9;

    private final Chart chart;
    private final Sight sight;
    private final Direction[] ways = new Direction[MOST_STEPS];
    private final int[] path = new int[MOST_STEPS];

    Rams(Chart chart, Sight sight) {
        this.chart = chart;
        this.sight = sight;
    }

    /** The shortest sprint that this dragon can pay for, or null. */
    Action.@Nullable Move at(Other victim) {
        int most = Math.min(MOST_STEPS, Other.reach(sight.length) + 2);
        for (int steps = 1; steps <= most; steps++) {
            if (reaches(sight.head, victim.head(), 0, steps, sight.length)) {
                return Action.move(Arrays.copyOf(ways, steps));
            }
        }
        return null;
    }

    private boolean reaches(int from, int target, int taken, int steps, int length) {
        boolean paid = taken >= Rules.freeSteps(sight.length);
        if (paid && length <= Rules.SHORTEST_DRAGON) {
            return false;
        }
        for (int way = 0; way < 4; way++) {
            int to = chart.next(from, way);
            ways[taken] = Direction.of(way);
            if (to == target && taken + 1 == steps) {
                return true;
            }
            if (sight.isFree(to)
                    && chart.age(to) == 0
                    && chart.distance(to, target) < steps - taken
                    && isNew(to, taken)) {
                path[taken] = to;
                if (reaches(to, target, taken + 1, steps, length + (chart.hadPearl(to) ? 1 : 0) - (paid ? 1 : 0))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isNew(int tile, int taken) {
        for (int i = 0; i < taken; i++) {
            if (path[i] == tile) {
                return false;
            }
        }
        return true;
    }
}
