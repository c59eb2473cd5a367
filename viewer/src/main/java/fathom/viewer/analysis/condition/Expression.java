package fathom.viewer.analysis.condition;

import fathom.viewer.analysis.mind.Items;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression over the {@link Variable}s, in CEL. Any thread may use it. CEL takes half a second to load,
 * which happens with the first that is compiled.
 */
public final class Expression {
    public static final int LONGEST = 1000;

    /** Thrown for an expression that cannot run. */
    public static final class Invalid extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Mistake mistake;

        Invalid(String text, int offset, String message) {
            super(message);
            mistake = new Mistake(text, Math.max(0, Math.min(offset, text.length())), message);
        }

        public Mistake mistake() {
            return mistake;
        }
    }

    private final String text;
    private final Language.Compiled compiled;

    private Expression(String text, boolean condition) {
        if (text.isBlank()) {
            throw new Invalid(text, 0, "there is nothing to work out");
        }
        if (text.length() > LONGEST) {
            throw new Invalid(text, LONGEST, "it is longer than " + LONGEST + " characters");
        }
        this.text = text;
        compiled = Language.compile(text, condition);
    }

    /** One that is true or false. A mistake in it is an {@link Invalid}. */
    public static Expression condition(String text) {
        return new Expression(text, true);
    }

    /** One of any type. */
    public static Expression watch(String text) {
        return new Expression(text, false);
    }

    public String text() {
        return text;
    }

    /** Those that it names, of this turn or the previous one. */
    public Set<Variable> variables() {
        return compiled.variables();
    }

    public boolean needsBot() {
        return variables().stream().anyMatch(Variable::needsBot);
    }

    /** A value that a {@link Sweep} gave, for people. */
    public static String show(@Nullable Object value) {
        return value == null ? "unknown" : value instanceof Double number ? Items.text(number) : value.toString();
    }

    Language.Compiled compiled() {
        return compiled;
    }
}
