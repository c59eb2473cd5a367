package fathom.bot.economy;

import fathom.bot.maths.Decay;
import fathom.bot.search.Room;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.World;

/**
 * Lane dips. A dragon cannot turn in a lane, but it can eat its way in and leave by a reverse split, giving up a stub
 * of two. Once nothing ahead is worth eating the room veto falls on every step, and that split follows.
 */
public final class Lanes {
    private static final int DEPTH = 12;
    private static final Decay LATER = new Decay(0.7, DEPTH + 2);

    private final Situation situation;
    private final World world;
    private final Room room;
    private int mostPearls;
    private int depthNeeded;
    private double meals;
    private boolean taken;

    public Lanes(Situation situation, Room room) {
        this.situation = situation;
        world = situation.world;
        this.room = room;
    }

    public void plan() {
        boolean able = !situation.stance.precious && room.hasSlot();
        situation.stance.dips =
                able && !situation.stance.keepsLength() && world.units() >= situation.whole(Param.DIP_UNITS);
        boolean inside = world.terrain.deadEnds().contains(world.head());
        for (Root root : situation.roots) {
            if (!able || !situation.isStep(root) || !world.terrain.deadEnds().leadsIn(root.tile(), root.side())) {
                continue;
            }
            mostPearls = 0;
            taken = false;
            survey(root.tile(), 0, 0, 0);
            boolean committed = inside && !hasWayOut();
            int needed = Math.max(committed ? 1 : situation.whole(Param.DIP_FOOD), Splits.SHORTEST - world.length());
            if (mostPearls >= needed && (committed || (situation.stance.dips && !taken && !isWatched(root.tile())))) {
                root.settle();
                root.add(Term.DIP, situation.weight(Param.EAT) * meals);
                root.add(Term.LANE_TIP, -situation.weight(Param.LANE_TIP) * LATER.after(depthNeeded + 1));
                situation.pulls.aim(Term.DIP, root.tile());
            }
        }
    }

    private boolean hasWayOut() {
        for (Root root : situation.roots) {
            if (situation.isStep(root) && !world.terrain.deadEnds().leadsIn(root.tile(), root.side())) {
                return true;
            }
        }
        return false;
    }

    /** Finds the branch with the most pearls, counting beds that will have fired by the time the head arrives. */
    private void survey(int tile, int move, int pearls, double value) {
        situation.budget.charge(2);
        if (!situation.obstacles.isEmpty(tile)) {
            taken = true;
            return;
        }
        int dueIn = world.beds.due(tile) - world.round();
        boolean eats = world.pearls.belief(tile) >= 0.5 || (dueIn > 0 && dueIn <= move);
        int found = pearls + (eats ? 1 : 0);
        double worth = value + (eats ? LATER.after(move) : 0);
        if (found > mostPearls) {
            mostPearls = found;
            depthNeeded = move;
            meals = worth;
        }
        for (int side = 0; side < 4 && move + 1 < DEPTH; side++) {
            int to = world.terrain.next(tile, side);
            if (to >= 0 && world.terrain.deadEnds().leadsIn(to, side)) {
                survey(to, move + 1, found, worth);
            }
        }
    }

    /** Whether an enemy could be at the mouth before the child is out of it. */
    private boolean isWatched(int mouth) {
        for (Contact enemy : world.dragons.enemies.all()) {
            if (enemy.age(world.round()) <= 2 && world.grid.manhattan(enemy.head(), mouth) <= 2) {
                return true;
            }
        }
        return false;
    }
}
