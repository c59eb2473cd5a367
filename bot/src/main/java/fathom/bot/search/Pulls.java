package fathom.bot.search;

import fathom.bot.maths.Decay;
import fathom.bot.world.Grid;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Mark;
import java.util.Arrays;

/**
 * How a plan steers. It issues no move, but rewards the first steps that lead towards its target, and the search weighs
 * that against food and danger.
 */
public final class Pulls {
    private static final Decay FADING = new Decay(0.7, 24);

    private final Situation situation;
    private final int[] targets = new int[Term.ALL.size()];

    Pulls(Situation situation) {
        this.situation = situation;
    }

    /** A pull that is as strong at any distance, for journeys. Returns false if there is no way there. */
    public boolean steady(Term term, int target, double strength) {
        int index = situation.routes.towards(target);
        if (index == Flood.UNREACHED) {
            return false;
        }
        reward(term, target, situation.routes.firstSteps(index, target), strength);
        return true;
    }

    /** A pull that fades with every step of the way, for chances close at hand. */
    public void fading(Term term, int target, double strength) {
        steady(term, target, strength * FADING.after(situation.routes.stepsTo(target) - 2) / 2);
    }

    /** Draws the dragon to a distance from the target, from nearer or from farther. */
    public void hover(Term term, int target, int distance, double strength) {
        int off = situation.routes.stepsTo(target) - distance;
        steady(term, target, Integer.signum(off) * strength * FADING.after(Math.abs(off) - 1) / 2);
    }

    /** Where a term points this turn, or {@link Grid#NOWHERE}. */
    public int target(Term term) {
        return targets[term.ordinal()];
    }

    /** The term with a target that does most for a step. */
    public Term leading(Root root) {
        Term best = Term.FORAGE;
        double most = 0;
        for (Term term : Term.ALL) {
            // Some scent is always there, so a plan says more even when it weighs less.
            double amount = root.term(term) * (term.compareTo(Term.EXPLORE) <= 0 ? 0.5 : 1);
            if (target(term) != Grid.NOWHERE && amount > most) {
                best = term;
                most = amount;
            }
        }
        return best;
    }

    /** Notes the target of a term that its layer adds to the roots by itself. */
    public void aim(Term term, int target) {
        targets[term.ordinal()] = target;
        if (situation.trace().wants(Kind.MARK)) {
            situation.trace().add(Mark.arrow("target", term.label(), situation.world.head(), target));
        }
    }

    void reset() {
        Arrays.fill(targets, Grid.NOWHERE);
    }

    private void reward(Term term, int target, int sides, double amount) {
        for (Root root : situation.roots) {
            if ((sides >> root.side() & 1) != 0) {
                root.add(term, amount);
            }
        }
        aim(term, target);
    }
}
