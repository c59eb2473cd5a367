package fathom.engine.api;

/** One line of debug output in a reply. Text is kept as bytes, because the engine counts and cuts bytes. */
public sealed interface Output {
    /** A {@code LOG} line. */
    record Log(byte[] text) implements Output {}

    /** A line that the engine could not read. */
    record Unreadable(byte[] line) implements Output {}

    /** A {@code DOT}, whose two ends are equal, or a {@code LINE}. Coordinates may lie off the board. */
    record Drawing(boolean dot, int fromX, int fromY, int toX, int toY, int rgb) implements Output {}
}
