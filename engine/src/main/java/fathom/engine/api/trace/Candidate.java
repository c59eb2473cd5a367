package fathom.engine.api.trace;

import fathom.engine.api.Action;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One option of a {@link Choice}: {@code Candidate.of(move, tile).term("food", 1.2).term("danger", -0.4).build()}.
 *
 * @param landing where the head ends, or {@link #NOWHERE}
 * @param terms the parts of the total
 * @param values anything else worth showing, which is not added up
 * @param total empty for a candidate that was not scored
 * @param totalsByDepth the total after each depth of a deepening search, from depth 1
 * @param line the tiles that the head is expected to visit, in order
 * @param veto why it was ruled out, or null
 * @param grade its place on the choice's scale, from 1
 */
public record Candidate(
        Action action,
        int landing,
        List<Value.Numeric> terms,
        List<Value> values,
        OptionalDouble total,
        List<Double> totalsByDepth,
        List<Integer> line,
        @Nullable String veto,
        OptionalInt grade) {
    /** The landing of a move into kelp, or through a portal that leads nobody knows where. */
    public static final int NOWHERE = -1;

    public Candidate {
        terms = List.copyOf(terms);
        values = List.copyOf(values);
        totalsByDepth = List.copyOf(totalsByDepth);
        line = List.copyOf(line);
    }

    public static Builder of(Action action, int landing) {
        return new Builder(action, landing);
    }

    public static final class Builder {
        private final Action action;
        private final int landing;
        private List<Value.Numeric> terms = List.of();
        private List<Value> values = List.of();
        private OptionalDouble total = OptionalDouble.empty();
        private List<Double> totalsByDepth = List.of();
        private List<Integer> line = List.of();
        private @Nullable String veto;
        private OptionalInt grade = OptionalInt.empty();

        private Builder(Action action, int landing) {
            this.action = action;
            this.landing = landing;
        }

        /** Adds a term, and adds it to the total. */
        public Builder term(String name, double amount) {
            terms = Lists.plus(terms, Value.of(name, amount));
            return total(total.orElse(0) + amount);
        }

        /** Gives the total that the bot really compared, in place of the sum of the terms so far. */
        public Builder total(double amount) {
            total = OptionalDouble.of(amount);
            return this;
        }

        /** Adds the total that the next depth gave. */
        public Builder atNextDepth(double amount) {
            totalsByDepth = Lists.plus(totalsByDepth, amount);
            return this;
        }

        public Builder with(String name, double number) {
            values = Lists.plus(values, Value.of(name, number));
            return this;
        }

        public Builder with(String name, String word) {
            values = Lists.plus(values, Value.of(name, word));
            return this;
        }

        public Builder line(int... tiles) {
            line = Lists.boxed(tiles);
            return this;
        }

        public Builder veto(String reason) {
            veto = reason;
            return this;
        }

        public Builder grade(int place) {
            grade = OptionalInt.of(place);
            return this;
        }

        public Candidate build() {
            return new Candidate(action, landing, terms, values, total, totalsByDepth, line, veto, grade);
        }
    }
}
