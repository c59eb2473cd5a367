package fathom.bot.queen;

import fathom.bot.search.Room;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Walk;
import fathom.bot.world.Door;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import java.util.ArrayList;
import java.util.List;

/** The queen's options: for each tile in one move's reach, the path that leaves her longest, then the shortest. */
final class Landings {
    private static final int MOST_STEPS = 5;
    private static final int MOST_PAID = 2;

    private final Situation situation;
    private final World world;
    private final Walk walk;
    private final Room room;
    private final List<Landing> found = new ArrayList<>();

    Landings(Situation situation, Room room) {
        this.situation = situation;
        world = situation.world;
        walk = situation.walk;
        this.room = room;
    }

    /** The free moves, fewest steps first. */
    List<Landing> free() {
        found.clear();
        explore(Math.min(MOST_STEPS, Rules.freeSteps(world.length())), 0);
        found.sort((a, b) -> a.steps - b.steps);
        return new ArrayList<>(found);
    }

    /** What is left when no free move is safe: paid steps, holding still by a split, and a leap through a portal. */
    List<Landing> costly() {
        found.clear();
        int free = Rules.freeSteps(world.length());
        if (free < MOST_STEPS) {
            explore(Math.min(MOST_STEPS, free + MOST_PAID), free);
        }
        if (world.isQueen() && world.length() >= 2 * Rules.SHORTEST_DRAGON && room.hasSlot()) {
            int child = childToShed();
            found.add(new Landing(new Action.Split(child), world.head(), 0, child, world.length() - child));
        }
        for (Root root : situation.roots) {
            Door door = world.terrain.door(world.head(), root.side());
            if (door != null && isLeap(door)) {
                Landing leap = new Landing(root.move(), door.landing(), 0, 0, world.length());
                leap.gamble = true;
                found.add(leap);
            }
        }
        return new ArrayList<>(found);
    }

    private boolean isLeap(Door door) {
        boolean barred = door.isPaired() && (!door.isLocked() || !situation.obstacles.isEmpty(door.landing()));
        return !barred && door.side != (world.facing() ^ 2) && door.gate() != Door.Gate.DEAD;
    }

    /** Two segments, or, if her own body walls her in, enough to give away the part that does. */
    private int childToShed() {
        for (int i = world.body.known() - 1; situation.freeSides(world.head()) == 0 && i >= 2; i--) {
            for (int side = 0; side < 4; side++) {
                if (world.terrain.landing(world.head(), side) == world.body.segment(i)) {
                    return Math.max(Rules.SHORTEST_DRAGON, world.length() - i);
                }
            }
        }
        return Rules.SHORTEST_DRAGON;
    }

    private void explore(int mostSteps, int listedAfter) {
        situation.budget.charge(2);
        for (int side = 0; side < 4; side++) {
            int to = world.terrain.next(walk.head(), side);
            boolean blind =
                    walk.steps() == 0 && to >= 0 && situation.obstacles.isEmpty(to) && !world.coverage.inView(to);
            if (blind || walk.canSprintTo(to)) {
                walk.sprint(side, to);
                if (walk.steps() > listedAfter) {
                    offer();
                }
                if (!blind && walk.steps() < mostSteps) {
                    explore(mostSteps, listedAfter);
                }
                walk.back();
            }
        }
    }

    private void offer() {
        for (int i = 0; i < found.size(); i++) {
            Landing known = found.get(i);
            if (known.tile == walk.head()) {
                if (walk.length() > known.length || (walk.length() == known.length && walk.steps() < known.steps)) {
                    found.set(i, here());
                }
                return;
            }
        }
        found.add(here());
    }

    private Landing here() {
        int paid = Math.max(0, walk.steps() - Rules.freeSteps(world.length()));
        return new Landing(walk.move(), walk.head(), walk.length() - world.length() + paid, paid, walk.length());
    }
}
