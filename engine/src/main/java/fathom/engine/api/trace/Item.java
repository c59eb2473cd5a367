package fathom.engine.api.trace;

/** One thing that a bot says in a trace. All items are immutable values. */
public sealed interface Item permits Belief, Layer, Mark, Choice, Message, Value {
    Kind kind();
}
