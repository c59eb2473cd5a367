package fathom.bot.prior;

import fathom.engine.api.Direction;
import fathom.engine.api.Observation;

/** A guess, from one observation alone, at what a strong player would do. It only breaks near-ties. */
public interface Prior {
    /** Looks at a turn. The other methods answer for the last turn looked at. */
    void evaluate(Observation view);

    /** The probability that the move starts this way. */
    double firstStep(Direction first);

    /** The probability that a move which starts this way has a second step. */
    double multiStep(Direction first);

    /** The probability of this second step, given the first. */
    double secondStep(Direction first, Direction second);

    /** The probability of a split of any size. */
    default double split() {
        return 0;
    }

    /** Whether it knows enough to pick a second step by itself. */
    default boolean isLearnt() {
        return false;
    }
}
