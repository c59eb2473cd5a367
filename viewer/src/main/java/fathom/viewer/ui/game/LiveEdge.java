package fathom.viewer.ui.game;

import fathom.engine.api.Action;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.StepUnit;
import java.util.function.Predicate;

/** What lies past the end of a timeline. The defaults are those of a file, where nothing does. */
public interface LiveEdge {
    LiveEdge NONE = new LiveEdge() {};

    /** Whether more is to come. */
    default boolean isOpen() {
        return false;
    }

    /** Whether the engine plays only when asked to. */
    default boolean waits() {
        return false;
    }

    /** Whether a waiting engine has been asked for something, and has not finished. It takes no more until it has. */
    default boolean isBusy() {
        return false;
    }

    /** Has a waiting engine play the {@link Timeline#held held} turn with this action. */
    default void play(Action action, Runnable then) {}

    /** Asks a waiting engine for one more unit of play. {@code then} runs once the timeline has it. */
    default void request(StepUnit unit, int dragon, Runnable then) {}

    /**
     * Has a waiting engine play turn after turn, until the game ends, {@link #halt} is called, or {@code stop} says so.
     * That is asked on the engine's thread after each turn. {@code then} runs once the timeline has all of them.
     */
    default void runUntil(Predicate<Timeline> stop, Runnable then) {}

    /** Ends a {@link #runUntil} after the turn under way. */
    default void halt() {}
}
