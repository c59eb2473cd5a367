package fathom.engine.api;

import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Value;

/**
 * Where a bot explains its turn, as named stages that hold items. What it says here must never change what it plays.
 * Build an item only if it is wanted, and tracing costs nothing when off:
 *
 * <pre>{@code
 * trace.stage("forage");
 * if (trace.wants(Kind.MARK)) {
 *     trace.add(Mark.arrow("target", "pearl", head, pearl).with("steps", 4));
 * }
 * trace.setAction(move);
 * }</pre>
 */
public interface Trace {
    Trace OFF = new Trace() {
        @Override
        public boolean wants(Kind kind) {
            return false;
        }

        @Override
        public void stage(String name) {}

        @Override
        public void add(Item item) {}

        @Override
        public void setAction(Action action) {}
    };

    boolean wants(Kind kind);

    /** Begins a stage, which holds all that follows until the next one. */
    void stage(String name);

    /** Adds to the current stage. An item of a kind that is not wanted is dropped. */
    void add(Item item);

    /** Says that the current stage set the action. A later stage may set another. */
    void setAction(Action action);

    default void value(String name, double number) {
        if (wants(Kind.VALUE)) {
            add(Value.of(name, number));
        }
    }

    default void value(String name, String word) {
        if (wants(Kind.VALUE)) {
            add(Value.of(name, word));
        }
    }
}
