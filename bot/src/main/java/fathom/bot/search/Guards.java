package fathom.bot.search;

import fathom.bot.world.Sighting;
import fathom.bot.world.Terrain;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;

/** The last resorts: what to do with no legal step or no budget, and the check that no action is an invalid one. */
public final class Guards {
    private final Situation situation;
    private final World world;
    private final Room room;

    public Guards(Situation situation, Room room) {
        this.situation = situation;
        world = situation.world;
        this.room = room;
    }

    /** Any free step, and a pearl if there is one. It needs no search. */
    public Decision anyStep() {
        Root best = null;
        for (Root root : situation.roots) {
            if (root.isLegal() && root.tile() >= 0 && (best == null || world.pearls.isAt(root.tile()))) {
                best = root;
            }
        }
        return best == null ? trapped() : Decision.of(best.move(), "hurry");
    }

    /** With no legal step: take an enemy along, or try a portal, or die alone. Never take a teammate along. */
    public Decision trapped() {
        int best = 0;
        for (int side = 1; side < 4; side++) {
            best = lastHope(side) > lastHope(best) ? side : best;
        }
        return Decision.of(Action.move(Direction.of(best)), "trapped");
    }

    /** The way to die on purpose that harms nobody else and is no invalid action. */
    public Action intoOwnNeck() {
        return Action.move(Direction.of(world.facing() ^ 2));
    }

    /** Turns a split that the rules or the queen's slot forbid into a step, and cuts a move that cannot be paid for. */
    public Decision check(Decision decision) {
        if (decision.action() instanceof Action.Split split) {
            int size = split.segments();
            boolean legal = size >= Rules.SHORTEST_DRAGON && size <= world.length() - Rules.SHORTEST_DRAGON;
            return legal && room.hasSlot() ? decision : anyStep();
        }
        if (decision.action() instanceof Action.Move move && move.steps() > 1) {
            int steps = affordable(move);
            if (steps < move.steps()) {
                return Decision.of(new Action.Move(move.letters().substring(0, steps)), decision.label());
            }
        }
        return decision;
    }

    private int affordable(Action.Move move) {
        Walk walk = situation.walk;
        int steps = 0;
        while (steps < move.steps() && walk.canPay()) {
            int side = move.step(steps++).ordinal();
            int to = world.terrain.landing(walk.head(), side);
            if (to < 0) {
                break;
            }
            walk.sprint(side, to);
        }
        walk.rest();
        return steps;
    }

    private int lastHope(int side) {
        int to = world.terrain.landing(world.head(), side);
        if (to < 0) {
            return to == Terrain.UNPAIRED && side != (world.facing() ^ 2) ? 3 : 1;
        }
        Sighting there = world.view.occupant(to);
        if (there != null && there.head() == to) {
            if (there.isFriend()) {
                return 0;
            }
            return world.isQueen() ? 2 : 4;
        }
        boolean lockedDoor = world.terrain.next(world.head(), side) == Terrain.BLOCKED;
        if (situation.obstacles.isEmpty(to)) {
            // A free tile that was forbidden is the queen's last way out.
            return lockedDoor ? 3 : 0;
        }
        return 1;
    }
}
