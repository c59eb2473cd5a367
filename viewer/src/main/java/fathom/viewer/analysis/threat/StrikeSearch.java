package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.io.Cancel;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the strikes on one board. A strike that goes round every body is a cheapest path, so one flood from the victim
 * settles it for all attackers. Only one that crosses the attacker's own tiles needs a {@link TailChase}.
 */
final class StrikeSearch {
    private final Board board;

    private final int work;
    private final Approach approach;
    private @Nullable TailChase chase;

    StrikeSearch(Board board, int work) {
        this.board = board;
        this.work = work;
        approach = new Approach(board);
    }

    /** The most that any of these dragons could spend on a strike. */
    static int budget(List<Dragon> attackers) {
        int longest = 0;
        for (Dragon dragon : attackers) {
            longest = Math.max(longest, dragon.length());
        }
        return new Sprint(longest).budget();
    }

    void strikesOn(Dragon victim, List<Dragon> attackers, List<Strike> found, List<Strikes.Pair> undecided) {
        Cancel.check();
        approach.aim(victim.head(), budget(attackers));
        for (Dragon attacker : attackers) {
            // Where a map lets friends share a tile, the attacker may have to uncover the head before it can hit it.
            if (board.covers(attacker, victim.head())) {
                undecided.add(new Strikes.Pair(attacker.id(), victim.id()));
                continue;
            }
            // A step onto a shared tile meets only the lowest id.
            if (board.occupant(victim.head()) != victim.id() || !approach.reaches(attacker)) {
                continue;
            }
            List<Striker> strikers =
                    Striker.longest(attacker, board.map().unitLimit() - board.unitCount(attacker.team()));
            Strike strike = goingRound(strikers, victim);
            if (strike == null) {
                strike = crossing(strikers, victim, undecided);
            }
            if (strike != null) {
                found.add(strike);
            }
        }
    }

    private @Nullable Strike goingRound(List<Striker> strikers, Dragon victim) {
        Striker best = null;
        for (Striker striker : strikers) {
            int cost = approach.cost(striker.segment(0));
            if (cost <= striker.sprint().budget()
                    && (best == null || (striker.splits() == best.splits() && cost < approach.cost(best.segment(0))))) {
                best = striker;
            }
        }
        return best == null ? null : strike(best, approach.moveFrom(best.segment(0)), victim);
    }

    private @Nullable Strike crossing(List<Striker> strikers, Dragon victim, List<Strikes.Pair> undecided) {
        if (chase == null) {
            chase = new TailChase(board, approach, work);
        }
        TailChase.Catch caught = chase.search(strikers);
        if (caught != null) {
            return strike(caught.striker(), caught.move(), victim);
        }
        if (chase.wasCutShort()) {
            undecided.add(new Strikes.Pair(strikers.get(0).attacker().id(), victim.id()));
        }
        return null;
    }

    private Strike strike(Striker striker, Action.Move move, Dragon victim) {
        List<Integer> path = new ArrayList<>(move.steps() + 1);
        int tile = striker.segment(0);
        path.add(tile);
        for (int i = 0; i < move.steps(); i++) {
            tile = board.map().terrain().next(tile, move.step(i));
            path.add(tile);
        }
        return new Strike(striker.attacker().id(), victim.id(), striker.actions(move), path);
    }
}
