package fathom.bot.world;

import fathom.engine.api.Edge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The known edges and portal pairs, and so where each step leads. An unknown edge is taken to be open. */
public final class Terrain {
    /** An edge of which nothing is known. */
    public static final int UNKNOWN = -3;

    /** Where a step into kelp or a locked door leads. */
    public static final int BLOCKED = -1;

    /** Where a step leads into a portal whose other end is unknown. */
    public static final int UNPAIRED = -2;

    // Far above any real map's count, so that forged reports cannot grow the list without end.
    private static final int MOST_DOORS = 2048;

    private final Grid grid;
    private final int[] edges;
    private final int[] next;
    private final List<Door> doors = new ArrayList<>();
    private final DeadEnds deadEnds;
    private int version;

    Terrain(Grid grid) {
        this.grid = grid;
        edges = new int[2 * grid.tiles()];
        Arrays.fill(edges, UNKNOWN);
        next = new int[4 * grid.tiles()];
        for (int tile = 0; tile < grid.tiles(); tile++) {
            for (int side = 0; side < 4; side++) {
                next[4 * tile + side] = grid.beside(tile, side);
            }
        }
        deadEnds = new DeadEnds(grid, this);
    }

    public DeadEnds deadEnds() {
        return deadEnds;
    }

    public List<Door> doors() {
        return doors;
    }

    /** Rises whenever an edge turns out not to be open. */
    public int version() {
        return version;
    }

    public int edge(int tile, int side) {
        return edges[slot(tile, side)];
    }

    /** Where this dragon would let itself step: a tile, {@link #BLOCKED} or {@link #UNPAIRED}. */
    public int next(int tile, int side) {
        return next[4 * tile + side];
    }

    /** Where anyone's step arrives, locks or no locks. */
    public int landing(int tile, int side) {
        int to = next(tile, side);
        if (to != BLOCKED) {
            return to;
        }
        Door door = door(tile, side);
        if (door == null) {
            return BLOCKED;
        }
        return door.isPaired() ? door.landing : UNPAIRED;
    }

    public boolean isPortal(int tile, int side) {
        return Edge.isPortal(edge(tile, side));
    }

    public boolean touchesPortal(int tile) {
        return !doors.isEmpty() && (isPortal(tile, 0) || isPortal(tile, 1) || isPortal(tile, 2) || isPortal(tile, 3));
    }

    /** How many sides of a tile are not known to be kelp. */
    public int waysOn(int tile) {
        int ways = 0;
        for (int side = 0; side < 4; side++) {
            ways += edge(tile, side) == Edge.KELP ? 0 : 1;
        }
        return ways;
    }

    public @Nullable Door door(int tile, int side) {
        for (int i = isPortal(tile, side) ? 0 : doors.size(); i < doors.size(); i++) {
            if (doors.get(i).tile == tile && doors.get(i).side == side) {
                return doors.get(i);
            }
        }
        return null;
    }

    public void setLock(Door door, Door.Lock lock, boolean locked) {
        door.setLock(lock, locked);
        refresh(door);
    }

    /** Takes a teammate's word for a portal's edge, unless this dragon knows that edge itself. */
    public void hearPortal(int tile, int side, int portal, int round, long sonar) {
        if (edge(tile, side) == UNKNOWN && doors.size() < MOST_DOORS) {
            setEdge(tile, side, portal, round, sonar);
        }
    }

    void setEdge(int tile, int side, int edge, int round, long sonar) {
        int old = edge(tile, side);
        if (old == edge) {
            return;
        }
        edges[slot(tile, side)] = edge;
        boolean wasOpen = old == UNKNOWN || old == Edge.OPEN;
        if (wasOpen && (edge == UNKNOWN || edge == Edge.OPEN)) {
            return;
        }
        version++;
        int across = grid.beside(tile, side);
        next[4 * tile + side] = edge == Edge.KELP ? BLOCKED : across;
        next[4 * across + (side ^ 2)] = edge == Edge.KELP ? BLOCKED : tile;
        if (Edge.isPortal(old)) {
            removeDoors(old);
        }
        if (Edge.isPortal(edge)) {
            addDoor(new Door(edge, tile, side, round, sonar));
            addDoor(new Door(edge, across, side ^ 2, round, sonar));
        }
        if (wasOpen) {
            deadEnds.peel(tile);
            deadEnds.peel(across);
        } else {
            deadEnds.rebuild();
        }
    }

    private void addDoor(Door door) {
        doors.add(door);
        refresh(door);
        for (Door other : doors) {
            if (other.portal == door.portal
                    && other.side == door.side
                    && other.tile != door.tile
                    && !other.isPaired()) {
                Door news = door.sonar == 0 && other.sonar != 0 ? other : door;
                pair(door, other, news);
                pair(other, door, news);
                deadEnds.peel(other.tile);
                return;
            }
        }
    }

    private void pair(Door door, Door far, Door news) {
        door.landing = grid.beside(far.tile, door.side);
        door.pairedRound = news.round;
        door.pairedSonar = news.sonar;
        refresh(door);
    }

    // A report was false, so one edge of this portal is gone, and with it the pairing.
    private void removeDoors(int portal) {
        doors.removeIf(door -> door.portal == portal && edge(door.tile, door.side) != portal);
        for (Door door : doors) {
            if (door.portal == portal) {
                door.landing = Grid.NOWHERE;
                refresh(door);
            }
        }
    }

    private void refresh(Door door) {
        int open = door.isPaired() ? door.landing : UNPAIRED;
        next[4 * door.tile + door.side] = door.isLocked() ? BLOCKED : open;
    }

    // Each tile owns its north and west edges.
    private int slot(int tile, int side) {
        int owner = side == 0 || side == 3 ? tile : grid.beside(tile, side);
        return 2 * owner + (side & 1);
    }
}
