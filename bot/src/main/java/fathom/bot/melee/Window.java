package fathom.bot.melee;

import fathom.bot.world.Grid;
import fathom.bot.world.World;
import fathom.engine.api.Edge;
import fathom.engine.api.Rules;
import java.util.Arrays;

/**
 * The 7 x 7 view as sets of cells, each in one long with eight bits to a row, so that a whole flood takes a few shifts.
 * Portals count as walls.
 */
final class Window {
    /** The rounds that are looked ahead. */
    static final int ROUNDS = 5;

    private static final int SIDE = 2 * Rules.VISION + 1;
    private static final long ALL = 0x007F_7F7F_7F7F_7F7FL;
    private static final long COLUMN = 0x0001_0101_0101_0101L;

    private final World world;
    private final long[] food = new long[ROUNDS + 1];
    private long opensNorth;
    private long opensWest;
    private long beds;
    private double income;

    Window(World world) {
        this.world = world;
    }

    void see() {
        Grid grid = world.grid;
        opensNorth = 0;
        opensWest = 0;
        beds = 0;
        income = 0;
        Arrays.fill(food, 0);
        int first = grid.torus().tile(grid.x(world.head()) - Rules.VISION, grid.y(world.head()) - Rules.VISION);
        for (int row = 0; row < SIDE; row++, first = grid.beside(first, 2)) {
            for (int column = 0, tile = first; column < SIDE; column++, tile = grid.beside(tile, 1)) {
                seeCell(1L << (8 * row + column), tile);
            }
        }
        opensNorth &= ~0xFFL;
        opensWest &= ~COLUMN;
        for (int round = 1; round <= ROUNDS; round++) {
            food[round] |= food[round - 1];
        }
    }

    private void seeCell(long cell, int tile) {
        opensNorth |= world.terrain.edge(tile, 0) == Edge.OPEN ? cell : 0;
        opensWest |= world.terrain.edge(tile, 3) == Edge.OPEN ? cell : 0;
        food[0] |= world.pearls.isAt(tile) ? cell : 0;
        if (world.beds.isBed(tile)) {
            int dueIn = world.beds.due(tile) - world.round();
            food[Math.max(0, Math.min(ROUNDS, dueIn))] |= dueIn > 0 && dueIn <= ROUNDS ? cell : 0;
            beds |= world.beds.gap(tile) <= 60 ? cell : 0;
            income += world.beds.rate(tile);
        }
    }

    /** The cell of a tile, or none if it is out of view. */
    long cell(int tile) {
        Grid grid = world.grid;
        int column = wrap(grid.x(tile) - grid.x(world.head()) + Rules.VISION, grid.width());
        int row = wrap(grid.y(tile) - grid.y(world.head()) + Rules.VISION, grid.height());
        return column < SIDE && row < SIDE ? 1L << (8 * row + column) : 0;
    }

    /** The cells that hold a pearl now, or will have one this many rounds on. */
    long food(int rounds) {
        return food[rounds];
    }

    long beds() {
        return beds;
    }

    /** The pearls that the beds in view bring in a round. */
    double income() {
        return income;
    }

    /** Where one step from any of these cells leads. */
    long step(long cells) {
        return (cells & opensNorth) >>> 8
                | (cells << 8 & opensNorth)
                | (cells & opensWest) >>> 1
                | (cells << 1 & opensWest);
    }

    /** What a head on this cell has in view. */
    static long sight(long cell) {
        long seen = cell;
        for (int i = 0; i < Rules.VISION; i++) {
            seen = (seen | seen << 1 | seen >>> 1) & ALL;
            seen = (seen | seen << 8 | seen >>> 8) & ALL;
        }
        return seen;
    }

    /** The cells on the edge of the view, which may have ways on that it does not show. */
    static long rim() {
        return COLUMN | COLUMN << (SIDE - 1) | 0x7FL | 0x7FL << (8 * (SIDE - 1));
    }

    /** The cells that a head can strike in one move. A pearl on the way pays for its own step. */
    long strikes(long head, int reach, long free, long pearls) {
        long from = head;
        long struck = 0;
        for (int left = reach; left > 0; left--) {
            for (long before = 0; before != from; from |= struck & pearls & free) {
                before = from;
                struck = step(from);
            }
            from |= struck & free;
        }
        return struck;
    }

    private static int wrap(int value, int size) {
        return value < 0 ? value + size : value >= size ? value - size : value;
    }
}
