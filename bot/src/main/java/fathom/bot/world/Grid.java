package fathom.bot.world;

import fathom.engine.api.Torus;

/** Geometry on the torus, without division. A <i>side</i> is a direction's ordinal; {@code side ^ 2} is opposite. */
public final class Grid {
    /** No tile. */
    public static final int NOWHERE = -1;

    private final Torus torus;
    private final int width;
    private final int height;
    private final long reciprocal;

    public Grid(Torus torus) {
        this.torus = torus;
        width = torus.width();
        height = torus.height();
        reciprocal = (1L << 32) / width + 1;
    }

    public Torus torus() {
        return torus;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int tiles() {
        return width * height;
    }

    public int x(int tile) {
        return tile - y(tile) * width;
    }

    public int y(int tile) {
        return (int) ((tile * reciprocal) >>> 32);
    }

    /** The tile on that side, whatever edge lies between. */
    public int beside(int tile, int side) {
        return switch (side) {
            case 0 -> tile < width ? tile + tiles() - width : tile - width;
            case 1 -> x(tile) == width - 1 ? tile + 1 - width : tile + 1;
            case 2 -> tile + width >= tiles() ? tile + width - tiles() : tile + width;
            default -> x(tile) == 0 ? tile + width - 1 : tile - 1;
        };
    }

    /** The Chebyshev distance, in which a view has radius 3. */
    public int apart(int a, int b) {
        return Math.max(gap(x(a) - x(b), width), gap(y(a) - y(b), height));
    }

    /** The steps between two tiles on an empty board. */
    public int manhattan(int a, int b) {
        return gap(x(a) - x(b), width) + gap(y(a) - y(b), height);
    }

    /** Which of {@code columns * rows} equal blocks holds a tile. */
    public int sector(int tile, int columns, int rows) {
        return y(tile) * rows / height * columns + x(tile) * columns / width;
    }

    public String name(int tile) {
        return torus.name(tile);
    }

    private static int gap(int difference, int side) {
        int direct = Math.abs(difference);
        return Math.min(direct, side - direct);
    }
}
