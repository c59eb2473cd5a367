package fathom.bot.tactics;

import fathom.bot.search.Approach;
import fathom.bot.search.Situation;
import fathom.bot.search.Walk;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import org.jspecify.annotations.Nullable;

/** Finds the shortest move that ends on another head, exactly: with paid steps, and pearls that pay for more. */
public final class Sprints {
    private static final int MOST_STEPS = 9;
    private static final int MOST_NODES = 400;

    private final Situation situation;
    private final World world;
    private final Walk walk;
    private int nodes;
    private boolean blind;

    public Sprints(Situation situation) {
        this.situation = situation;
        world = situation.world;
        walk = situation.walk;
    }

    public Action.@Nullable Move onto(int head) {
        return find(head, false);
    }

    /** The same through tiles that are out of view, on the chance that nobody lies there. */
    Action.@Nullable Move intoFog(int head) {
        return find(head, true);
    }

    private Action.@Nullable Move find(int head, boolean daring) {
        blind = daring;
        int most = Math.min(MOST_STEPS, Approach.reach(world.length()) + 3);
        situation.approach.to(head, Math.min(MOST_STEPS, Approach.reach(world.length())));
        Action.Move found = null;
        nodes = 0;
        for (int steps = situation.approach.cost(world.head()); found == null && steps <= most; steps++) {
            found = search(head, steps);
        }
        situation.budget.charge(nodes);
        return found;
    }

    private boolean isPassable(int tile) {
        return walk.canSprintTo(tile)
                || (blind
                        && tile >= 0
                        && !world.coverage.inView(tile)
                        && situation.obstacles.isClear(tile, walk.clock(), 0));
    }

    private Action.@Nullable Move search(int target, int stepsLeft) {
        Action.Move found = null;
        for (int side = 0; side < 4 && found == null && nodes < MOST_NODES && walk.canPay(); side++) {
            int to = world.terrain.landing(walk.head(), side);
            // The cost of approach never exceeds the steps, so it prunes safely.
            if (to == target || (isPassable(to) && situation.approach.cost(to) < stepsLeft)) {
                nodes++;
                walk.sprint(side, to);
                found = to == target ? walk.move() : search(target, stepsLeft - 1);
                walk.back();
            }
        }
        return found;
    }
}
