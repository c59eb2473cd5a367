package fathom.engine.rules;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Team;

/** Receives a game's events, named as in the replay format. Each does nothing unless overridden. */
public interface EventSink {
    /** Switches events off. */
    EventSink NONE = new EventSink() {};

    /** The protocol level of a turn read from a file, which does not record it. */
    int UNKNOWN_PROTOCOL = 0;

    default void roundStart(int round) {}

    default void turnStart(int id) {}

    default void pearlCountdown(int tile, int countdown) {}

    default void tileChange(int tile, boolean hasPearl) {}

    /** @param protocol the dragon's level after this reply: 2 for any below 3, else 3; or {@link #UNKNOWN_PROTOCOL} */
    default void dragonAction(int id, Action action, Metering metering, int protocol) {}

    /** Text is {@code length} bytes from the start of {@code text}, which the sink must not keep. */
    default void engineLog(int id, byte[] text, int length) {}

    default void dragonLog(int id, byte[] text, int length) {}

    default void dragonIndicator(int id, byte[] text, int length) {}

    default void debugDraw(int id, Output.Drawing drawing) {}

    default void dragonUpdate(int id, Direction facing, int head, int tail) {}

    default void dragonSplit(int parent, int child, Team team, Direction facing, int[] parentBody, int[] childBody) {}

    default void dragonDeath(int id, DeathReason reason) {}

    /** @param hit the dragon that the ray met, or {@link Board#NOBODY} */
    default void sonarPing(int sender, Direction heading, long value, int origin, int end, int hit, HitKind kind) {}
}
