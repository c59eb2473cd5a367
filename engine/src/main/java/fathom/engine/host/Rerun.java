package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.trace.Kind;
import java.util.Set;

/**
 * One dragon's mind, going over its past turns in order, on one thread at a time. A bot's failure is an answer. It may
 * keep the observations and replies that it is given, so those must never change.
 */
public interface Rerun extends AutoCloseable {
    /** Takes a turn in without deciding it, unless the bot keeps state as it decides. */
    Thought absorb(Observation view, Reply played);

    /** Decides a turn again, tracing these kinds of item, and then tells the bot what was really played. */
    Thought decide(Observation view, Reply played, Set<Kind> kinds);

    @Override
    default void close() {}
}
