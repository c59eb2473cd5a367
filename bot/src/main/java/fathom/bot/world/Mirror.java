package fathom.bot.world;

import fathom.engine.api.Edge;
import fathom.engine.api.Symmetry;
import java.util.List;

/** Finds the map's symmetry by elimination, and then fills in the unseen half of the map from the seen. */
public final class Mirror {
    /** Bit n of a mask of candidates stands for the nth of these. */
    public static final List<Symmetry> CANDIDATES = List.of(Symmetry.X, Symmetry.Y, Symmetry.XY);

    private static final int ALL = 7;

    private final Grid grid;
    private final Terrain terrain;
    private final Coverage coverage;
    private final Beds beds;
    private final Pearls pearls;
    private int alive = ALL;
    private Symmetry adopted = Symmetry.NONE;

    Mirror(Grid grid, Terrain terrain, Coverage coverage, Beds beds, Pearls pearls) {
        this.grid = grid;
        this.terrain = terrain;
        this.coverage = coverage;
        this.beds = beds;
        this.pearls = pearls;
    }

    public int candidates() {
        return alive;
    }

    public boolean isKnown() {
        return adopted != Symmetry.NONE;
    }

    /** The tile itself while the symmetry is unknown. */
    public int image(int tile) {
        return adopted.mirror(grid.torus(), tile);
    }

    /** The side of the image that answers to this side of a tile. */
    public int imageSide(int side) {
        return flip(adopted, side);
    }

    /** Whether a tile's edges and bed are known, by sight of it or of its image. */
    public boolean isCharted(int tile) {
        return coverage.wasSeen(tile) || (isKnown() && coverage.wasSeen(image(tile)));
    }

    /** Takes a teammate's candidates, unless they contradict all of ours. */
    public void hear(int candidates) {
        if ((alive & candidates) != 0) {
            alive &= candidates;
        }
    }

    /** Drops the candidates under which a tile seen for the first time differs from its image. */
    void test(int tile) {
        for (int i = 0; i < CANDIDATES.size(); i++) {
            if ((alive >> i & 1) != 0 && differs(CANDIDATES.get(i), tile)) {
                alive &= ~(1 << i);
            }
        }
    }

    /** At the start an enemy lies on the image of each of our segments, or one step on from it. */
    void testStart(Body body, View view) {
        for (int i = 0; i < CANDIDATES.size(); i++) {
            int empty = 0;
            for (int segment = 0; segment < body.known(); segment++) {
                int image = CANDIDATES.get(i).mirror(grid.torus(), body.segment(segment));
                Sighting there = view.occupant(image);
                empty += coverage.inView(image) && (there == null || there.isFriend()) ? 1 : 0;
            }
            if (empty >= 2) {
                alive &= ~(1 << i);
            }
        }
    }

    /** Copies a tile in view to its image. */
    void reflect(int tile, boolean firstSight, int round) {
        if (!isKnown() || !(firstSight || beds.isBed(tile))) {
            return;
        }
        int image = image(tile);
        if (beds.isBed(image) && beds.due(image) < beds.due(tile)) {
            pearls.reschedule(image, beds.due(tile), round);
        }
        if (coverage.wasSeen(image)) {
            return;
        }
        beds.copy(tile, image);
        for (int side = 0; firstSight && side < 4; side++) {
            if (!terrain.isPortal(tile, side) && terrain.edge(image, imageSide(side)) == Terrain.UNKNOWN) {
                terrain.setEdge(image, imageSide(side), terrain.edge(tile, side), round, 0);
            }
        }
    }

    /** Adopts the last candidate, or takes back what a refuted one filled in. Returns the work done. */
    int settle(int round) {
        Symmetry only = alive == 1 || alive == 2 || alive == 4 ? CANDIDATES.get(alive >> 1) : Symmetry.NONE;
        if (only == adopted) {
            return 0;
        }
        adopted = only;
        for (int tile = 0; tile < grid.tiles(); tile++) {
            if (coverage.wasSeen(tile)) {
                reflect(tile, true, round);
            } else if (!isKnown()) {
                erase(tile, round);
            }
        }
        return coverage.tilesSeen() / 4;
    }

    // Kelp stays until it is seen, since taking an edge back costs a pass over the map.
    private void erase(int tile, int round) {
        beds.forget(tile);
        for (int side = 0; side < 4; side++) {
            if (terrain.edge(tile, side) == Edge.OPEN && !coverage.wasSeen(grid.beside(tile, side))) {
                terrain.setEdge(tile, side, Terrain.UNKNOWN, round, 0);
            }
        }
    }

    private boolean differs(Symmetry symmetry, int tile) {
        int image = symmetry.mirror(grid.torus(), tile);
        if (!coverage.wasSeen(image)) {
            return false;
        }
        for (int side = 0; side < 4; side++) {
            // Portals at mirrored edges need not share an id.
            if (Math.min(0, terrain.edge(tile, side)) != Math.min(0, terrain.edge(image, flip(symmetry, side)))) {
                return true;
            }
        }
        boolean bothInView = coverage.inView(tile) && coverage.inView(image);
        return beds.isBed(tile) != beds.isBed(image) || (bothInView && beds.due(tile) != beds.due(image));
    }

    private static int flip(Symmetry symmetry, int side) {
        boolean vertical = (side & 1) == 0;
        boolean flips = symmetry == Symmetry.XY || symmetry == (vertical ? Symmetry.X : Symmetry.Y);
        return flips ? side ^ 2 : side;
    }
}
