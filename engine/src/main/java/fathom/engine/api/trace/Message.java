package fathom.engine.api.trace;

import fathom.engine.api.Direction;

/** A sonar value, and what the bot takes it to mean. */
public sealed interface Message extends Item {
    long value();

    @Override
    default Kind kind() {
        return Kind.MESSAGE;
    }

    record Sent(Direction slot, long value, String meaning) implements Message {}

    record Accepted(long value, String meaning) implements Message {}

    record Rejected(long value, String reason) implements Message {}
}
