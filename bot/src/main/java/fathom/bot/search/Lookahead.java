package fathom.bot.search;

import fathom.bot.weights.Param;
import fathom.bot.world.World;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scores the four first steps by deepening over the dragon's own moves until the budget says stop. Other dragons do not
 * move here: their tails clear with time, and their intentions are terms.
 */
public final class Lookahead {
    private static final int DEEPEST = 15;
    // With nothing to eat within this many steps, more depth only proves again that there is room.
    private static final int QUIET_DEPTH = 3;
    private static final int FOOD_HORIZON = 3;

    private final Situation situation;
    private final World world;
    private final Walk walk;
    private final Food food;
    private final Line line;
    private final double[][] values = new double[DEEPEST][4];
    private final long[] lines = new long[4];
    private long bestLine;
    private int depth;
    private boolean abandoned;

    public Lookahead(Situation situation, Food food, Room room) {
        this.situation = situation;
        world = situation.world;
        walk = situation.walk;
        this.food = food;
        line = new Line(situation, food, room);
    }

    /** Returns the legal root with the highest total, or null if none is legal. */
    public @Nullable Root search() {
        depth = 0;
        abandoned = false;
        int deepest = situation.isLean() ? 1 : situation.whole(Param.MAX_DEPTH);
        if (food.nearest() > Math.min(deepest, 5) + FOOD_HORIZON) {
            deepest = Math.min(deepest, QUIET_DEPTH);
        }
        while (depth < deepest && deepen(depth + 1)) {
            depth++;
        }
        Root best = null;
        for (Root root : situation.roots) {
            best = root.isLegal() && (best == null || root.total() > best.total()) ? root : best;
        }
        explain(best);
        return best;
    }

    /** Searches every root to one depth, and keeps the results only if all of them finish. */
    private boolean deepen(int moves) {
        int open = 0;
        for (Root root : situation.roots) {
            if (isSearched(root)) {
                values[moves][root.side()] = follow(root.side(), root.tile(), moves);
                lines[root.side()] = bestLine;
                open++;
            }
        }
        for (Root root : situation.roots) {
            if (isSearched(root) && !abandoned) {
                root.lineValue = values[moves][root.side()];
                root.line = lines[root.side()];
            }
        }
        return !abandoned && (open > 0 || moves == 1);
    }

    /** The worth of a step and the best that can follow it. Leaves that line in {@link #bestLine}. */
    private double follow(int side, int tile, int moves) {
        double value = line.step(side, tile);
        bestLine = 1;
        value += walk.steps() == moves ? line.end() : continuation(moves);
        walk.back();
        bestLine = bestLine << 2 | side;
        return value;
    }

    private double continuation(int moves) {
        abandoned |= situation.budget.isPastSearchDeadline();
        double best = Double.NEGATIVE_INFINITY;
        long chosen = 1;
        for (int side = 0; side < 4 && !abandoned; side++) {
            int to = world.terrain.next(walk.head(), side);
            if (to >= 0
                    && situation.obstacles.isClear(to, walk.clock(), walk.steps())
                    && !world.terrain.deadEnds().leadsIn(to, side)) {
                double value = follow(side, to, moves);
                if (value > best) {
                    best = value;
                    chosen = bestLine;
                }
            }
        }
        bestLine = chosen;
        return chosen == 1 ? line.stuck() : best;
    }

    private static boolean isSearched(Root root) {
        return root.isLegal() && !root.isSettled();
    }

    private void explain(@Nullable Root best) {
        Trace trace = situation.trace();
        trace.value("depth", depth);
        if (trace.wants(Kind.CHOICE)) {
            int spent = situation.budget.spent();
            List<Candidate> candidates = new ArrayList<>();
            for (Root root : situation.roots) {
                candidates.add(describe(root));
            }
            situation.budget.rewind(spent);
            String reason = best == null ? "no step is legal" : "highest total";
            trace.add(new Choice("step", candidates, best == null ? Choice.NONE : best.side(), reason));
        }
    }

    private Candidate describe(Root root) {
        Candidate.Builder candidate = Candidate.of(root.move(), Math.max(Candidate.NOWHERE, root.tile()));
        String illegal = root.whyIllegal();
        if (illegal != null) {
            return candidate.veto(illegal).build();
        }
        double[] ledger = new double[Term.ALL.size()];
        if (isSearched(root)) {
            candidate.line(replay(root.line, ledger));
            for (int moves = 1; moves <= depth; moves++) {
                candidate.atNextDepth(root.total() - root.lineValue + values[moves][root.side()]);
            }
        }
        for (Term term : Term.ALL) {
            double amount = root.term(term) + ledger[term.ordinal()];
            if (amount != 0) {
                candidate.term(term.label(), amount);
            }
        }
        if (root.isVetoed()) {
            candidate.veto("room for " + root.room + " of the " + root.need + " tiles needed");
        }
        return candidate.total(root.total()).build();
    }

    /** Scores the best line once more, by the same code, to learn its terms. Returns its tiles. */
    private int[] replay(long steps, double[] ledger) {
        int[] tiles = new int[DEEPEST];
        line.keepLedger(ledger);
        for (long rest = steps; rest > 1; rest >>>= 2) {
            int side = (int) (rest & 3);
            tiles[walk.steps()] = world.terrain.next(walk.head(), side);
            line.step(side, tiles[walk.steps()]);
        }
        int count = walk.steps();
        if (count == depth) {
            line.end();
        } else {
            line.stuck();
        }
        line.keepLedger(null);
        walk.rest();
        return Arrays.copyOf(tiles, count);
    }
}
