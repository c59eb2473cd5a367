package fathom.viewer.paint;

/** Something on the board that can be pointed at. */
public sealed interface Subject {
    record Dragon(int id) implements Subject {}

    record Tile(int tile) implements Subject {}

    /** One end of a portal, by its edge's slot. */
    record Portal(int slot) implements Subject {}
}
