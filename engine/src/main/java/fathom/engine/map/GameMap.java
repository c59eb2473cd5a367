package fathom.engine.map;

import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import java.util.List;

/**
 * A parsed map. Its arrays are shared, and nobody changes them.
 *
 * @param text the file as a replay stores it
 * @param name from {@code MAP_NAME}, or empty
 * @param minGaps by tile
 * @param maxGaps by tile; 0 where there is no bed
 * @param dragons in order of id
 */
public record GameMap(
        byte[] text,
        String name,
        Terrain terrain,
        Symmetry symmetry,
        int unitLimit,
        int[] minGaps,
        int[] maxGaps,
        List<Start> dragons) {

    /** A starting dragon, head first. */
    public record Start(Team team, int[] body) {}

    public Torus torus() {
        return terrain.torus();
    }

    public boolean isBed(int tile) {
        return maxGaps[tile] > 0;
    }
}
