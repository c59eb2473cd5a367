package fathom.viewer.analysis.threat;

import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.List;

/**
 * Watches one head on a board that keeps changing, from its landing until its next turn. One flood rules out the
 * enemies that are too far away, so only the near ones cost a search.
 */
public final class Sentry {
    /** What is known of the strikes on the head. */
    public enum Alarm {
        NONE,
        STRIKE,
        UNDECIDED
    }

    private final Board board;
    private final Dragon victim;
    private final Approach bound;
    private final StrikeSearch search;
    private boolean measured;
    private List<Strike> found = List.of();

    public Sentry(Board board, int victim) {
        this.board = board;
        this.victim = board.dragon(victim);
        bound = new Approach(board);
        search = new StrikeSearch(board, TailChase.WORK);
    }

    /** To be told of each new pearl, since it lengthens any strike that eats it. */
    public void pearlAppeared() {
        measured = false;
    }

    /** The strikes of every enemy. */
    public Alarm all() {
        return alarm(enemies());
    }

    /** The strike of one enemy that has not acted since the landing. */
    public Alarm by(Dragon attacker) {
        if (!measured) {
            bound.aimThroughAll(victim.head(), StrikeSearch.budget(enemies()));
            measured = true;
        }
        return bound.reaches(attacker) ? alarm(List.of(attacker)) : Alarm.NONE;
    }

    /** Those behind the latest alarm. */
    public List<Strike> strikes() {
        return found;
    }

    private List<Dragon> enemies() {
        List<Dragon> enemies = board.dragons();
        enemies.removeIf(dragon -> dragon.team() == victim.team());
        return enemies;
    }

    private Alarm alarm(List<Dragon> attackers) {
        found = new ArrayList<>();
        List<Strikes.Pair> undecided = new ArrayList<>();
        search.strikesOn(victim, attackers, found, undecided);
        return !found.isEmpty() ? Alarm.STRIKE : undecided.isEmpty() ? Alarm.NONE : Alarm.UNDECIDED;
    }
}
