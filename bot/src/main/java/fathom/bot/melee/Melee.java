package fathom.bot.melee;

import fathom.bot.search.Approach;
import fathom.bot.search.Decision;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Walk;
import fathom.bot.tactics.QueenGuard;
import fathom.bot.tactics.Roles;
import fathom.bot.tactics.Sprints;
import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * With an enemy head in view, steps, sprints onto pearls, a split and rams are all judged on one scale: the segments by
 * which the team is ahead a dozen rounds later.
 */
public final class Melee {
    // Below this the search has vetoed a step.
    private static final double VETOED = -400;

    private final Situation situation;
    private final World world;
    private final Roles roles;
    private final Sprints sprints;
    private final Field field;
    private final Appraisal appraisal;
    private final List<Candidate> told = new ArrayList<>();
    private @Nullable Decision best;
    private double most;
    private int bestIndex;

    public Melee(Situation situation, Roles roles, Sprints sprints, QueenGuard guard) {
        this.situation = situation;
        this.roles = roles;
        this.sprints = sprints;
        world = situation.world;
        field = new Field(situation, guard);
        appraisal = new Appraisal(situation, field);
    }

    /**
     * Returns null if there is no melee, or the search found no step worth judging.
     *
     * @param step the search's choice
     * @param split the split that the economy wants, if any
     */
    public @Nullable Decision choose(Decision step, @Nullable Decision split) {
        Root top = null;
        for (Root root : situation.roots) {
            top = isOpen(root) && (top == null || root.total() > top.total()) ? root : top;
        }
        if (top == null || !see()) {
            return null;
        }
        situation.trace().stage("melee");
        told.clear();
        best = null;
        for (Root root : situation.roots) {
            if (isOpen(root)) {
                boolean searched = root.move().equals(step.action());
                judge(searched ? step : Decision.of(root.move(), "melee"), Field.NOBODY, root, root.lineValue());
                offerSprints(root);
            }
        }
        if (split != null) {
            judge(split, Field.NOBODY, top, top.lineValue());
        }
        offerRams(top);
        if (situation.trace().wants(Kind.CHOICE)) {
            situation.trace().add(new Choice("melee", List.copyOf(told), bestIndex, "most segments gained"));
        }
        return best;
    }

    /** Looks at the turn for {@link #worth}. Returns false if there is no melee to judge. */
    public boolean see() {
        if (world.view.enemies().isEmpty() || situation.whole(Param.MELEE_ON) == 0) {
            return false;
        }
        field.see();
        return true;
    }

    /** The segments that a move gains by the field alone. The walk must be at rest. */
    public double worth(Action action) {
        return total(appraisal.measure(action, Field.NOBODY));
    }

    private double total(double[] amounts) {
        double total = 0;
        for (int i = 0; i < amounts.length; i++) {
            total += amounts[i] * situation.weight(Factor.ALL.get(i).weight);
        }
        return total;
    }

    private boolean isOpen(Root root) {
        return situation.isStep(root) && root.total() > VETOED;
    }

    /** A pearl pays for the step onto it, so taking one from under an enemy costs nothing. */
    private void offerSprints(Root root) {
        Walk walk = situation.walk;
        for (int side = 0; side < 4; side++) {
            walk.sprint(root.side(), root.tile());
            int to = world.terrain.next(root.tile(), side);
            Action.Move move = null;
            if (walk.canSprintTo(to)
                    && world.pearls.isAt(to)
                    && !world.terrain.deadEnds().contains(to)) {
                walk.sprint(side, to);
                move = situation.freeSides(to) > 0 && !isBesideOurQueen(to) ? walk.move() : null;
            }
            walk.rest();
            if (move != null) {
                judge(Decision.of(move, "snatch"), Field.NOBODY, root, 0);
            }
        }
    }

    private boolean isBesideOurQueen(int tile) {
        Sighting queen = world.view.queen(true);
        return queen != null && world.grid.apart(tile, queen.head()) <= 2;
    }

    private void offerRams(Root top) {
        for (Sighting enemy : world.view.enemies()) {
            int victim = field.indexOf(enemy.id());
            boolean near = world.grid.manhattan(world.head(), enemy.head()) <= Approach.reach(world.length()) + 1;
            if (near && victim != Field.NOBODY && !enemy.isQueen() && roles.mayRam(enemy, field.get(victim).bounty)) {
                Action.Move move = sprints.onto(enemy.head());
                if (move != null) {
                    String label = field.get(victim).bounty > 0 ? "guard" : "trade";
                    judge(Decision.of(move, label).at(enemy.head()), victim, top, 0);
                }
            }
        }
    }

    /** An action that is no step is credited with the plans of the best one, so that they do not decide against it. */
    private void judge(Decision option, int victim, Root root, double line) {
        double[] amounts = appraisal.measure(option.action(), victim);
        amounts[Factor.LINE.ordinal()] = Math.max(-situation.weight(Param.CRAMPED), line);
        amounts[Factor.PLANS.ordinal()] = root.total() - root.lineValue();
        double total = total(amounts);
        if (best == null || total > most) {
            best = option;
            most = total;
            bestIndex = told.size();
        }
        if (situation.trace().wants(Kind.CHOICE)) {
            told.add(describe(option.action(), amounts, total));
        }
    }

    private Candidate describe(Action action, double[] amounts, double total) {
        int[] path = action instanceof Action.Move move ? situation.walk.tilesOf(move) : new int[] {world.head()};
        Candidate.Builder candidate = Candidate.of(action, path[path.length - 1]);
        for (Factor factor : Factor.ALL) {
            double term = amounts[factor.ordinal()] * situation.weight(factor.weight);
            if (term != 0) {
                candidate.term(factor.label, term);
            }
        }
        return candidate.total(total).build();
    }
}
