package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Action;
import fathom.engine.io.Cancel;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.Repertoire;
import fathom.viewer.analysis.threat.Repertoire.Breadth;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a way to live from one turn, depth first on the engine. Narrow passes come first, so that the plainest
 * line is the one found. A pass that leaves nothing out and finds none is a proof.
 */
final class EscapeSearch {
    /**
     * @param escape null if none was found
     * @param longest the line that lasts longest of those that fail, or null if no other action lands safely
     * @param settled false if the search reached its bound first
     */
    record Finding(@Nullable Escape escape, @Nullable Escape longest, boolean settled) {}

    /** @param work its bound, in moves that are looked at and not played */
    private record Pass(Breadth breadth, int work) {}

    private enum Result {
        SAVED,
        LOST,
        OPEN
    }

    private static final int WORK_OF_A_LANDING = 8;
    private static final int TURNS_TO_A_UNIT = 4;
    private static final List<Pass> PASSES = List.of(
            new Pass(new Breadth(1, Integer.MAX_VALUE, false), 12_000),
            new Pass(new Breadth(3, Integer.MAX_VALUE, false), 12_000),
            new Pass(new Breadth(Breadth.ALL.steps(), 1, true), 16_000),
            new Pass(new Breadth(Breadth.ALL.steps(), 8, true), 16_000),
            new Pass(Breadth.ALL, 50_000));

    private final Timeline timeline;
    private final int dragon;
    private final int lastRound;
    private final Timetable beds;
    // Lines meet again, within one turn's search and across turns.
    private final Set<Long> lost = new HashSet<>();
    private final Set<Long> tried = new HashSet<>();
    private final List<Action> line = new ArrayList<>();
    private int head;
    private int turn;
    private long workLeft;
    private @Nullable Escape best;
    private @Nullable Escape cornered;

    /** @param lastRound the dragon is saved once it has lived to the end of this */
    EscapeSearch(Timeline timeline, int dragon, int lastRound, Timetable beds) {
        this.timeline = timeline;
        this.dragon = dragon;
        this.lastRound = lastRound;
        this.beds = beds;
    }

    /**
     * It is not asked again once it has found an escape.
     *
     * @param effort scales the bound
     */
    Finding from(int start, double effort) {
        turn = start;
        best = null;
        Line root = new Line(timeline, start, beds);
        Action played = timeline.action(start);
        head = root.board().dragon(dragon).head();
        for (Pass pass : PASSES) {
            workLeft = (long) (pass.work() * effort);
            tried.clear();
            Result result = search(root, pass.breadth(), played);
            if (result == Result.SAVED) {
                return new Finding(best, null, true);
            }
            if (result == Result.LOST) {
                return failure(true);
            }
        }
        return failure(false);
    }

    private Finding failure(boolean proved) {
        return cornered != null ? new Finding(cornered, null, true) : new Finding(null, best, proved);
    }

    private Result search(Line from, Breadth breadth, @Nullable Action barred) {
        Repertoire actions = new Repertoire(from.board(), dragon, breadth);
        boolean open = false;
        for (Action action = actions.next(); action != null; action = actions.next()) {
            if (action.equals(barred)) {
                continue;
            }
            if (workLeft <= 0) {
                return Result.OPEN;
            }
            if (actions.isKnownToBeStruck()) {
                workLeft--;
                continue;
            }
            Cancel.check();
            Line next = from.copy();
            Line.Fate fate = next.play(action, lastRound, actions::struckBy);
            workLeft -= WORK_OF_A_LANDING + next.turnsPlayed() / TURNS_TO_A_UNIT;
            Result result = follow(next, action, fate, breadth);
            if (result == Result.SAVED) {
                return result;
            }
            open |= result == Result.OPEN;
        }
        return open || !actions.isComplete() ? Result.OPEN : Result.LOST;
    }

    private Result follow(Line next, Action action, Line.Fate fate, Breadth breadth) {
        if (fate == Line.Fate.DEAD || fate == Line.Fate.UNDECIDED) {
            return fate == Line.Fate.DEAD ? Result.LOST : Result.OPEN;
        }
        line.add(action);
        Result result;
        if (fate == Line.Fate.ALIVE) {
            best = best == null || line.size() > best.line().size() ? soFar(true) : best;
            result = goOn(next, breadth);
        } else if (next.isTrapped()) {
            // It is an escape, but one into open water is worth looking on for.
            cornered = cornered == null ? soFar(true) : cornered;
            result = Result.LOST;
        } else {
            best = soFar(false);
            result = Result.SAVED;
        }
        line.remove(line.size() - 1);
        return result;
    }

    private Escape soFar(boolean trapped) {
        return new Escape(turn, timeline.roundOf(timeline.turnStart(turn)), line, head, trapped);
    }

    private Result goOn(Line from, Breadth breadth) {
        long key = from.key();
        if (lost.contains(key)) {
            return Result.LOST;
        }
        Result result = tried.add(key) ? search(from, breadth, null) : Result.OPEN;
        if (result == Result.LOST) {
            lost.add(key);
        }
        return result;
    }
}
