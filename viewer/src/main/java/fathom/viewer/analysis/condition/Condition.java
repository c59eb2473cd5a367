package fathom.viewer.analysis.condition;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What a breakpoint stops on: an {@link Expression} that is true on some turns. Any thread may use it. */
public record Condition(Expression expression) {
    /** A mistake in it is an {@link InputException} that says where. */
    public static Condition of(String text) {
        try {
            return new Condition(Expression.condition(text));
        } catch (Expression.Invalid e) {
            throw new InputException("in the condition, " + e.mistake(), e);
        }
    }

    /**
     * Gives each turn of a whole game on which it is true, in order and as it is found. An interrupt ends it with a
     * {@code CancellationException}, and a game that cannot answer it is an {@link InputException}.
     *
     * @return what the reader of the hits should know, a sentence each
     */
    public List<String> scan(Timeline timeline, Minds minds, IntConsumer hits) {
        try (Sweep sweep = new Sweep(expression, timeline, minds)) {
            sweep.advance(timeline, true, turn -> true, (turn, value) -> {
                if (isHit(value)) {
                    hits.accept(turn);
                }
            });
            return sweep.notes();
        }
    }

    public static boolean isHit(@Nullable Object value) {
        return value instanceof Boolean truth && truth;
    }
}
