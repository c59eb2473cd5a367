package fathom.engine.api;

/** How a map pairs its beds. The name is the axis of the mirror, so {@link #X} flips the y coordinate. */
public enum Symmetry {
    NONE,
    X,
    Y,
    XY;

    public int mirror(Torus torus, int tile) {
        int x = this == Y || this == XY ? torus.width() - 1 - torus.x(tile) : torus.x(tile);
        int y = this == X || this == XY ? torus.height() - 1 - torus.y(tile) : torus.y(tile);
        return y * torus.width() + x;
    }
}
