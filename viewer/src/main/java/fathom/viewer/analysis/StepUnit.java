package fathom.viewer.analysis;

/** How far one step of the playhead goes. */
public enum StepUnit {
    ROUND,
    TURN,
    EVENT,
    /** The focused dragon's own turns. */
    DRAGON
}
