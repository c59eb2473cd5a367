package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.io.Cancel;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The search for a strike through tiles that the striker's own tail frees. It may have to waste steps first without
 * trapping itself, which is as hard as finding a longest path, so this is the one search that has a bound.
 */
final class TailChase {
    /** How many tiles the floods may visit for one attacker and one victim. */
    static final int WORK = 200_000;

    record Catch(Striker striker, Action.Move move) {}

    private final Terrain terrain;
    private final Approach round;
    private final Approach bound;
    private final Trail trail;
    private final Lookout lookout;
    private final int work;
    private long lastVisit;
    private boolean cutShort;

    /** @param round the ways to the victim that go round every dragon, aimed before each search */
    TailChase(Board board, Approach round, int work) {
        this.round = round;
        this.work = work;
        terrain = board.map().terrain();
        bound = new Approach(board);
        trail = new Trail(board);
        lookout = new Lookout(terrain, trail, bound);
    }

    /** Tries these parts of one attacker, and all shorter ones. */
    @Nullable
    Catch search(List<Striker> longest) {
        Cancel.check();
        Dragon attacker = longest.get(0).attacker();
        bound.aimThrough(round, attacker, new Sprint(attacker.length()).budget());
        lastVisit = lookout.visits() + work;
        cutShort = false;
        for (Striker first : longest) {
            Striker striker = first;
            while (!cutShort
                    && bound.cost(striker.segment(0)) <= striker.sprint().budget()) {
                lastVisit -= striker.length() / 4;
                trail.begin(striker);
                boolean caught = extend();
                String letters = caught ? trail.letters() + lookout.finish() : "";
                trail.end(striker);
                if (caught) {
                    return new Catch(striker, new Action.Move(letters));
                }
                if (!striker.canBeShorter()) {
                    break;
                }
                striker = striker.shorter();
            }
        }
        return null;
    }

    /** Whether the last search, having found nothing, proved nothing either. */
    boolean wasCutShort() {
        return cutShort;
    }

    private boolean extend() {
        if (lookout.visits() >= lastVisit || trail.steps() == Trail.MOST_STEPS) {
            cutShort = true;
            return false;
        }
        Lookout.Prospect prospect = lookout.look();
        if (prospect != Lookout.Prospect.POSSIBLE) {
            return prospect == Lookout.Prospect.CERTAIN;
        }
        for (Direction step : steps()) {
            trail.step(step);
            if (extend()) {
                return true;
            }
            trail.back();
        }
        return false;
    }

    private List<Direction> steps() {
        List<Direction> steps = new ArrayList<>(4);
        for (Direction step : Direction.ALL) {
            int tile = terrain.next(trail.head(), step);
            if (tile != Terrain.BLOCKED
                    && trail.freedAt(tile) <= trail.dropped()
                    && trail.cost() + leastCost(step) <= trail.sprint().budget()) {
                steps.add(step);
            }
        }
        steps.sort(Comparator.comparingInt(this::leastCost));
        return steps;
    }

    private int leastCost(Direction step) {
        int tile = terrain.next(trail.head(), step);
        return trail.costOf(tile) + bound.cost(tile);
    }
}
