package fathom.engine.arena;

import fathom.engine.api.Edge;
import fathom.engine.map.GameMap;
import fathom.engine.map.Terrain;
import java.util.Locale;
import java.util.stream.IntStream;

/** The kinds of map between which a change in a bot often flips its sign. A map is of the first that fits. */
public enum MapClass {
    SMALL,
    VERY_LARGE,
    PORTAL_MAZE,
    BED_RICH,
    OPEN;

    private static final int MOST_SMALL_TILES = 500;
    private static final int LEAST_LARGE_TILES = 2500;
    private static final double MAZE_KELP_PER_TILE = 0.3;
    private static final int MAZE_PORTALS = 12;
    private static final double RICH_SPAWNS_PER_TILE = 0.01;

    public static MapClass of(GameMap map) {
        int tiles = map.torus().tiles();
        if (tiles <= MOST_SMALL_TILES || tiles >= LEAST_LARGE_TILES) {
            return tiles <= MOST_SMALL_TILES ? SMALL : VERY_LARGE;
        }
        Terrain terrain = map.terrain();
        long kelp = IntStream.range(0, terrain.slots())
                .filter(slot -> terrain.edge(slot) == Edge.KELP)
                .count();
        long portalEnds = IntStream.range(0, terrain.slots())
                .filter(slot -> Edge.isPortal(terrain.edge(slot)))
                .count();
        if (kelp >= MAZE_KELP_PER_TILE * tiles || portalEnds >= 2 * MAZE_PORTALS) {
            return PORTAL_MAZE;
        }
        double spawnsPerRound = IntStream.range(0, tiles)
                .filter(map::isBed)
                .mapToDouble(tile -> 2 / ((double) map.minGaps()[tile] + map.maxGaps()[tile]))
                .sum();
        return spawnsPerRound >= RICH_SPAWNS_PER_TILE * tiles ? BED_RICH : OPEN;
    }

    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
