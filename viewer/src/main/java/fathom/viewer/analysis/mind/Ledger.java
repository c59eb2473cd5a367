package fathom.viewer.analysis.mind;

import fathom.engine.api.Rules;
import fathom.engine.host.Thought;
import fathom.engine.timeline.Timeline;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** How far one dragon has been checked against the record, and the protocol levels learnt on the way. */
final class Ledger {
    private final Cast cast;
    private final int dragon;
    private final BitSet fullLevels = new BitSet();
    private int levelsKnown;
    private int checked;
    private @Nullable Mismatch mismatch;
    private int edition;

    Ledger(Cast cast, int dragon) {
        this.cast = cast;
        this.dragon = dragon;
    }

    /** Changes whenever traces made so far turn out to rest on a wrong guess. */
    synchronized int edition() {
        return edition;
    }

    synchronized void revise() {
        edition++;
    }

    /** The level of a turn: known as far as the check has come, and guessed beyond. */
    int level(Timeline timeline, int age) {
        synchronized (this) {
            if (age < levelsKnown || levelsKnown > 1) {
                return fullLevels.get(Math.min(age, levelsKnown - 1)) ? Rules.FULL_PROTOCOL : Rules.FIRST_PROTOCOL;
            }
        }
        return cast.guessLevel(timeline, dragon, age);
    }

    void learnBirthLevel(Timeline timeline) {
        int level = cast.birthLevel(timeline, dragon);
        learn(0, level, level(timeline, 0));
    }

    /** Takes a turn from a bot that has decided every turn before it. */
    void check(Timeline timeline, int age, PastTurn past, Thought thought) {
        int next = Cast.levelAfter(thought, level(timeline, age));
        int guess = level(timeline, age + 1);
        synchronized (this) {
            if (age == checked && mismatch == null) {
                learn(age + 1, next, guess);
                mismatch = past.mismatch(thought);
                checked++;
            }
        }
    }

    /** Whether the check has reached this turn, or stopped at a mismatch before it. */
    synchronized boolean isSettled(int age) {
        return age < checked || mismatch != null;
    }

    synchronized @Nullable Mismatch mismatchBy(int turn) {
        return mismatch != null && mismatch.turn() <= turn ? mismatch : null;
    }

    private synchronized void learn(int age, int level, int guess) {
        if (age == levelsKnown) {
            fullLevels.set(levelsKnown++, level >= Rules.FULL_PROTOCOL);
            edition += level == guess ? 0 : 1;
        }
    }
}
