package fathom.bot.economy;

import fathom.bot.prior.Priors;
import fathom.bot.search.Room;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Walk;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Grid;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import org.jspecify.annotations.Nullable;

/**
 * From length 5 a second step is free. It is taken when the prior expects one and the landing is as safe as it can be
 * known to be. The move network picks its direction; without one, the search's best line must go on to some purpose.
 */
public final class SecondStep {
    private static final double GATE = 0.3;
    private static final double PEARL_BONUS = 0.25;
    private static final int GLOOMY_LENGTH = 6;

    private final Situation situation;
    private final World world;
    private final Room room;
    private final Priors priors;

    public SecondStep(Situation situation, Room room, Priors priors) {
        this.situation = situation;
        world = situation.world;
        this.room = room;
        this.priors = priors;
    }

    public Action.@Nullable Move extend(Root root) {
        if (world.length() < situation.whole(Param.SECOND_STEP_LENGTH)
                || !situation.isStep(root)
                || !world.coverage.inView(root.tile())
                || priors.current().multiStep(Direction.of(root.side())) < GATE) {
            return null;
        }
        return priors.current().isLearnt() ? byNetwork(root) : byLine(root);
    }

    private Action.@Nullable Move byLine(Root root) {
        int second = root.secondStep();
        return second >= 0 && gains(root, world.terrain.next(root.tile(), second)) ? ifSafe(root, second) : null;
    }

    private Action.@Nullable Move byNetwork(Root root) {
        if (!world.body.isWhole() || world.terrain.isPortal(world.head(), root.side()) || !isTravelling(root)) {
            return null;
        }
        Direction first = Direction.of(root.side());
        Action.Move best = null;
        double highest = -1;
        for (int side = 0; side < 4; side++) {
            int to = world.terrain.next(root.tile(), side);
            if (to < 0 || world.terrain.isPortal(root.tile(), side)) {
                continue;
            }
            double appeal =
                    priors.current().secondStep(first, Direction.of(side)) + (world.pearls.isAt(to) ? PEARL_BONUS : 0);
            Action.Move move = appeal > highest ? ifSafe(root, side) : null;
            if (move != null) {
                best = move;
                highest = appeal;
            }
        }
        return best;
    }

    /** Any other errand has chosen its tile for what lies next to it, which a further step would give up. */
    private boolean isTravelling(Root root) {
        return !root.isVetoed()
                && switch (situation.pulls.leading(root)) {
                    case FORAGE, FOUNTAIN, EXPLORE, IDLE_BED, LEAVE_POCKET, MUSTER -> true;
                    default -> false;
                };
    }

    private Action.@Nullable Move ifSafe(Root root, int second) {
        int to = world.terrain.next(root.tile(), second);
        Walk walk = situation.walk;
        walk.sprint(root.side(), root.tile());
        Action.Move move = null;
        if (walk.canSprintTo(to) && isClearOfDragons(root.tile(), to)) {
            walk.sprint(second, to);
            move = room.ahead(walk.length() + 2) >= walk.length() + 2 ? walk.move() : null;
        }
        walk.rest();
        return move;
    }

    /** Arriving early at a bed that has not fired would gain nothing, so only a pearl or a nearer target counts. */
    private boolean gains(Root root, int to) {
        int target = situation.pulls.target(situation.pulls.leading(root));
        return world.pearls.isAt(to)
                || (target != Grid.NOWHERE
                        && world.beds.due(to) <= world.round()
                        && world.grid.manhattan(to, target) + 2 == world.grid.manhattan(world.head(), target));
    }

    private boolean isClearOfDragons(int via, int to) {
        Sighting queen = world.view.queen(true);
        if (queen != null && Math.min(world.grid.apart(via, queen.head()), world.grid.apart(to, queen.head())) <= 2) {
            return false;
        }
        for (Contact enemy : world.dragons.enemies.all()) {
            int age = enemy.age(world.round());
            int stride = Rules.freeSteps(Math.max(enemy.length() + 1, GLOOMY_LENGTH));
            if (age <= 3 && world.grid.apart(to, enemy.head()) <= stride * (age + 1) + 1) {
                return false;
            }
        }
        return true;
    }
}
