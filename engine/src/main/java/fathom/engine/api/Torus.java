package fathom.engine.api;

/** The size of a board that wraps both ways. A tile is the number {@code y * width + x}. */
public record Torus(int width, int height) {
    public int tiles() {
        return width * height;
    }

    /** The tile at these coordinates, wrapped. */
    public int tile(int x, int y) {
        return Math.floorMod(y, height) * width + Math.floorMod(x, width);
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public int x(int tile) {
        return tile % width;
    }

    public int y(int tile) {
        return tile / width;
    }

    /** The tile beside this one, whatever edge lies between them. */
    public int neighbour(int tile, Direction direction) {
        return tile(x(tile) + direction.dx(), y(tile) + direction.dy());
    }

    /** How far east {@code to} is, the short way round. */
    public int dx(int from, int to) {
        return shortWay(x(to) - x(from), width);
    }

    /** How far south {@code to} is, the short way round. */
    public int dy(int from, int to) {
        return shortWay(y(to) - y(from), height);
    }

    /** A tile as people read it: {@code (3,1)}. */
    public String name(int tile) {
        return "(" + x(tile) + "," + y(tile) + ")";
    }

    private static int shortWay(int difference, int side) {
        return Math.floorMod(difference + side / 2, side) - side / 2;
    }
}
