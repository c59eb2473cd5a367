package fathom.engine.map;

import fathom.engine.api.Direction;
import fathom.engine.api.Torus;
import fathom.engine.map.Sketch.Area;
import java.util.Random;

/**
 * Makes fair maps from a seed. Kelp, portals, beds and dragons all have the map's symmetry, and every tile can be reached.
 * {@code MapPlan.of(seed).kind()} is the class of a seed's map.
 */
public final class MapGenerator {
    private static final int MOST_SKETCHES = 1000;
    private static final double LEAST_PEARLS_PER_ROUND = 0.8;

    private MapGenerator() {}

    public static GameMap generate(long seed) {
        return generate(MapPlan.of(seed));
    }

    public static GameMap generate(MapPlan plan) {
        Random random = MapPlan.random(plan.seed());
        for (int tries = 0; tries < MOST_SKETCHES; tries++) {
            Sketch sketch = new Sketch(plan.size(), plan.symmetry(), random);
            draw(sketch, plan.kind());
            sketch.connect();
            if (sketch.beds.suit(plan.kind()) && Starts.place(sketch, plan.first())) {
                sketch.beds.plant(sketch.builder, pearlsPerRound(sketch, plan), sketch.chance(50));
                sketch.builder.name(plan.name());
                return sketch.builder.build();
            }
        }
        throw new IllegalStateException("no sketch suits " + plan);
    }

    private static void draw(Sketch sketch, MapKind kind) {
        Torus torus = sketch.torus;
        Area board = new Area(0, 0, torus.width(), torus.height());
        if (sketch.chance(50)) {
            sketch.wall(board, Direction.N, sketch.chance(85));
            sketch.wall(board, Direction.W, sketch.chance(85));
        }
        WaterLayouts water = new WaterLayouts(sketch);
        switch (kind) {
            case OPEN -> water.open();
            case COVES -> water.coves();
            case RINGS -> water.rings();
            case ROOMS -> new GridLayouts(sketch).rooms();
            case MAZE -> new GridLayouts(sketch).maze();
            case LANES -> water.lanes();
            case FOUNTAINS -> water.fountains();
            case VAULTS -> water.vaults();
        }
        int shortcuts = sketch.chance(kind == MapKind.OPEN ? 30 : 65) ? sketch.between(1, 1 + torus.tiles() / 900) : 0;
        for (int left = shortcuts; left > 0; left--) {
            int tile = sketch.anyTile();
            Direction side = sketch.anyDirection();
            if (!sketch.isClaimed(tile) && !sketch.isClaimed(torus.neighbour(tile, side))) {
                sketch.portalToOpenWater(tile, side);
            }
        }
    }

    // The contest's maps spawn from 1 to 50 pearls a round, and its large ones are not richer in proportion.
    private static double pearlsPerRound(Sketch sketch, MapPlan plan) {
        double percent = plan.rich() ? sketch.between(20, 60) : sketch.between(5, 13);
        return Math.max(
                LEAST_PEARLS_PER_ROUND, percent / 100 * Math.sqrt(plan.size().tiles()));
    }
}
