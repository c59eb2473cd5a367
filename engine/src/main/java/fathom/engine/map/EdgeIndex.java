package fathom.engine.map;

import fathom.engine.api.Torus;

/** How a map file numbers edges: row by row, on a grid that is W+1 wide and 2H+1 high. */
final class EdgeIndex {
    /** Padding, or the right or bottom border, which the wrap makes a copy of the left or top one. */
    static final int IGNORED = -1;

    private EdgeIndex() {}

    static int count(Torus torus) {
        return (2 * torus.height() + 1) * (torus.width() + 1);
    }

    /** The {@link Terrain#slot} that an index stands for, or {@link #IGNORED}. */
    static int slot(Torus torus, int index) {
        int row = index / (torus.width() + 1);
        int column = index % (torus.width() + 1);
        if (column == torus.width() || row == 2 * torus.height()) {
            return IGNORED;
        }
        return 2 * (row / 2 * torus.width() + column) + row % 2;
    }
}
