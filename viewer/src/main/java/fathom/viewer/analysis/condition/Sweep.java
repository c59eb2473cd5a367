package fathom.viewer.analysis.condition;

import dev.cel.common.CelErrorCode;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelUnknownSet;
import fathom.engine.io.Cancel;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.threat.Checks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Works an expression out on each turn of one game, in order, and carries on from where it stopped: after an interrupt,
 * or when a live game has grown. It waits at a turn whose value depends on turns that are yet to be played, so a game
 * gives the same values live as from its file. It belongs to one thread at a time.
 */
public final class Sweep implements AutoCloseable {
    /** Hears of each turn, on the thread that sweeps. */
    public interface Listener {
        /** @param value a Boolean, Long or Double, or anything else as a String; null if it is not known */
        void value(int turn, @Nullable Object value);
    }

    private final Expression expression;
    private final Sources sources;
    private final Map<Integer, Facts> latest = new HashMap<>();
    private int next;
    private String firstError = "";
    private int errors;

    /** An expression that this game cannot answer is an {@link InputException}. */
    public Sweep(Expression expression, Timeline timeline, Minds minds) {
        if (expression.variables().contains(Variable.THREATENED)) {
            Checks.analysable(timeline);
        }
        this.expression = expression;
        sources = new Sources(expression, minds, timeline);
    }

    /** The first turn that has not been given to a listener. */
    public int next() {
        return next;
    }

    /**
     * @param last whether the game will grow no more, even if it is unfinished
     * @param wanted the turns to work it out on
     */
    public void advance(Timeline timeline, boolean last, IntPredicate wanted, Listener listener) {
        sources.take(timeline, last);
        int played = timeline.turns() - (Explainer.canExplain(timeline, timeline.turns() - 1) ? 0 : 1);
        while (next < played) {
            Cancel.check();
            int dragon = timeline.turnDragon(next);
            Facts facts = latest.get(dragon);
            if (facts == null || facts.turn() != next) {
                facts = new Facts(sources, next, sources.boardBefore(next), facts);
                latest.put(dragon, facts);
            }
            if (!wanted.test(next)) {
                next++;
                continue;
            }
            Object value = evaluate(facts);
            if (value == null && sources.isWaiting()) {
                return;
            }
            sources.take(timeline, last);
            listener.value(next++, value);
        }
    }

    /** What the reader of the results should know, a sentence each. */
    public List<String> notes() {
        List<String> notes = sources.notes();
        if (errors > 0) {
            notes.add("it could not be worked out on " + errors + (errors == 1 ? " turn: " : " turns: ") + firstError);
        }
        return notes;
    }

    @Override
    public void close() {
        sources.close();
    }

    private @Nullable Object evaluate(Facts facts) {
        Object value = null;
        try {
            value = expression.compiled().program().eval(new Group(Scope.TURN, facts));
        } catch (CelEvaluationException e) {
            if (e.getErrorCode() != CelErrorCode.ATTRIBUTE_NOT_FOUND && errors++ == 0) {
                firstError = String.valueOf(e.getMessage()).replaceFirst("^evaluation error[^ ]*( at \\S+)? ", "");
            }
        }
        sources.throwAnyFault();
        if (value == null || value instanceof CelUnknownSet) {
            return null;
        }
        return value instanceof Boolean || value instanceof Long || value instanceof Double ? value : value.toString();
    }
}
