package fathom.bot.queen;

import fathom.bot.endgame.Crown;
import fathom.bot.search.Decision;
import fathom.bot.search.Flood;
import fathom.bot.search.Guards;
import fathom.bot.search.Obstacles;
import fathom.bot.search.Root;
import fathom.bot.search.Routes;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.search.Walk;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Mark;
import org.jspecify.annotations.Nullable;

/** How teammates keep out of the way of the queen, and of a long king. Being boxed in kills as surely as a strike. */
public final class Discipline {
    private static final int SPARE_ROOM = 6;
    private static final int MOST_ROOM = 24;

    private final Situation situation;
    private final World world;
    private final Walk walk;
    private final Guards guards;

    public Discipline(Situation situation, Guards guards) {
        this.situation = situation;
        world = situation.world;
        walk = situation.walk;
        this.guards = guards;
    }

    /** The bubble round her head, the guard on her room, and the ban on her last free side. */
    public void price() {
        Sighting queen = ward();
        if (queen == null) {
            return;
        }
        int need = need(queen);
        for (Root root : situation.roots) {
            if (!situation.isStep(root)) {
                continue;
            }
            walk.sprint(root.side(), root.tile());
            int room = herRoom(queen, walk.clock());
            walk.back();
            boolean beside = world.grid.apart(root.tile(), queen.head()) <= 1;
            if (room == 0 && situation.freeSides(queen.head()) > 0) {
                root.forbid("the queen's last free side");
            }
            root.add(Term.QUEEN_BUBBLE, beside ? -situation.weight(Param.BUBBLE) : 0);
            root.add(Term.QUEEN_ROOM, -situation.weight(Param.ROOM_GUARD) * (need - room) / need);
        }
        if (situation.trace().wants(Kind.MARK)) {
            situation.trace().add(bubble(world, queen.head()));
        }
    }

    /** The tiles that teammates keep clear round a queen's head. */
    public static Mark bubble(World world, int head) {
        int[] tiles = new int[8];
        for (int side = 0; side < 4; side++) {
            tiles[2 * side] = world.grid.beside(head, side);
            tiles[2 * side + 1] = world.grid.beside(tiles[2 * side], (side + 1) & 3);
        }
        return Mark.tiles("keep clear", "the queen's bubble", tiles);
    }

    /** Dies on the spot, if the chosen action would leave her boxed in and this body is what does it. */
    public @Nullable Decision makeWay(Action chosen) {
        Sighting queen = ward();
        if (queen == null) {
            return null;
        }
        int without = herRoom(queen, Obstacles.GONE);
        if (chosen instanceof Action.Move move) {
            int side = move.step(0).ordinal();
            if (move.steps() > 1 || !situation.isStep(situation.root(side))) {
                return null;
            }
            walk.sprint(side, situation.root(side).tile());
        }
        int with = herRoom(queen, walk.clock());
        walk.rest();
        boolean boxed = with == 0 ? without > 0 : with <= 2 && without >= need(queen) && world.units() > 2;
        return boxed ? Decision.of(guards.intoOwnNeck(), "make way").noting("dies to let the queen out") : null;
    }

    /** The queen or, failing her, the king. */
    private @Nullable Sighting ward() {
        Sighting queen = world.view.queen(true);
        Contact king = Crown.guardedKing(situation);
        if (queen != null || world.isQueen() || king == null || king.length() < 2 * world.length()) {
            return queen;
        }
        Sighting inView = world.view.find(king.id());
        return inView != null && inView.hasHead() ? inView : null;
    }

    private static int need(Sighting queen) {
        return Math.min(MOST_ROOM, queen.likelyLength() + SPARE_ROOM);
    }

    private int herRoom(Sighting queen, int ownClock) {
        int need = need(queen);
        Flood flood = situation.flood.begin(ownClock, 0, false).frozen().seed(queen.head());
        return Math.min(need, flood.grow(need + 1, Routes.FAR) - 1);
    }
}
