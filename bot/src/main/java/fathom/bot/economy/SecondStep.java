package fathom.bot.economy;

import fathom.bot.prior.Prior;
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
 * From length 5 a second step is free. It is taken when the search's best line goes on that way to some purpose, the
 * prior does not object, and the landing is as safe as it can be known to be.
 */
public final class SecondStep {
    private static final double GATE = 0.3;
    private static final int GLOOMY_LENGTH = 6;

    private final Situation situation;
    private final World world;
    private final Room room;
    private final Prior prior;

    public SecondStep(Situation situation, Room room, Prior prior) {
        this.situation = situation;
        world = situation.world;
        this.room = room;
        this.prior = prior;
    }

    public Action.@Nullable Move extend(Root root) {
        int second = root.secondStep();
        if (second < 0
                || world.length() < situation.whole(Param.SECOND_STEP_LENGTH)
                || !world.coverage.inView(root.tile())) {
            return null;
        }
        Direction first = Direction.of(root.side());
        int to = world.terrain.next(root.tile(), second);
        if (prior.multiStep(first) < GATE || prior.secondStep(first, Direction.of(second)) <= 0 || !gains(root, to)) {
            return null;
        }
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
