package fathom.viewer.analysis.threat;

import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.List;

/**
 * Which dragons can hit which enemy heads on a board, by victim and then by attacker. A pair that is in neither list
 * has no strike. Friends only stand in the way, unless they are {@linkplain #withFriends asked for}.
 *
 * <p>Like all of this package, the search only reads the board that it is given, and throws {@code
 * CancellationException} once its thread is interrupted.
 *
 * @param found one witness for each pair that has a strike
 * @param undecided the pairs for which the search reached its bound
 */
public record Strikes(List<Strike> found, List<Pair> undecided) {
    public record Pair(int attacker, int victim) {}

    public Strikes {
        found = List.copyOf(found);
        undecided = List.copyOf(undecided);
    }

    public static Strikes of(Board board) {
        return on(board, board.dragons(), false, TailChase.WORK);
    }

    /** Also the ways in which a dragon could run into a friend's head. */
    public static Strikes withFriends(Board board) {
        return on(board, board.dragons(), true, TailChase.WORK);
    }

    /** The strikes on one living dragon. */
    public static Strikes on(Board board, int victim) {
        return on(board, List.of(board.dragon(victim)), false, TailChase.WORK);
    }

    static Strikes on(Board board, List<Dragon> victims, boolean friends, int work) {
        StrikeSearch search = new StrikeSearch(board, work);
        List<Strike> found = new ArrayList<>();
        List<Pair> undecided = new ArrayList<>();
        for (Dragon victim : victims) {
            List<Dragon> attackers = board.dragons();
            attackers.removeIf(dragon -> friends ? dragon.id() == victim.id() : dragon.team() == victim.team());
            search.strikesOn(victim, attackers, found, undecided);
        }
        return new Strikes(found, undecided);
    }

    /** Whether it is proved that there is no strike. */
    public boolean isClear() {
        return found.isEmpty() && undecided.isEmpty();
    }
}
