package fathom.bot.search;

import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;

/** What the real step costs for where it ends: no room, a teammate's last exit, a portal's mouth, a death site. */
public final class Footing {
    // Worse than any veto, so that it is taken only when nothing else is legal.
    private static final double LAST_EXIT = -1100;

    private final Situation situation;
    private final World world;
    private final Room room;

    public Footing(Situation situation, Room room) {
        this.situation = situation;
        world = situation.world;
        this.room = room;
    }

    public void price() {
        for (Root root : situation.roots) {
            if (situation.isStep(root)) {
                priceGround(root);
                if (!root.isSettled()) {
                    situation.walk.sprint(root.side(), root.tile());
                    priceRoom(root);
                    situation.walk.back();
                }
            }
        }
    }

    private void priceGround(Root root) {
        int tile = root.tile();
        if (!world.coverage.inView(tile)) {
            root.add(Term.BLIND_STEP, -situation.weight(Param.BLIND_STEP));
        } else if (world.terrain.touchesPortal(tile) && world.terrain.touchesPortal(world.head())) {
            // Dragons come through blind, and ram whoever idles there.
            root.add(Term.PORTAL_SIDE, -situation.weight(Param.PORTAL_SIDE));
        }
        root.add(Term.DEATH_SITE, -situation.weight(Param.DEATH_SITE) * world.deaths.danger(tile));
        if (!world.isQueen() && !situation.stance.king && isLastExit(tile)) {
            root.add(Term.LAST_EXIT, LAST_EXIT);
        }
    }

    private boolean isLastExit(int tile) {
        for (int side = 0; side < 4; side++) {
            int beside = world.terrain.landing(tile, side);
            Sighting mate = beside < 0 ? null : world.view.occupant(beside);
            if (mate != null && mate.isFriend() && mate.head() == beside && situation.freeSides(beside) == 1) {
                return true;
            }
        }
        return false;
    }

    private void priceRoom(Root root) {
        int length = situation.walk.length();
        root.need = room.need(length);
        boolean intoLane = world.terrain.deadEnds().leadsIn(root.tile(), root.side());
        root.room = intoLane ? 1 : room.ahead(root.need);
        if (root.room >= root.need) {
            root.add(Term.NARROW, situation.freeSides(root.tile()) <= 1 ? -situation.weight(Param.NARROW) : 0);
        } else if (!intoLane && room.canReverse(length)) {
            root.add(Term.REVERSE_SPLIT, -situation.weight(Param.REVERSE_SPLIT));
        } else {
            root.add(Term.NO_ROOM, Room.VETO + root.room);
            root.settle();
        }
    }
}
