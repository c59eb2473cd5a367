package fathom.viewer.ui.game;

import fathom.viewer.analysis.StepUnit;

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

    /** Asks a waiting engine for one more unit of play. {@code then} runs once the timeline has it. */
    default void request(StepUnit unit, int dragon, Runnable then) {}
}
