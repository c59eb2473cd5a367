package fathom.engine.rules;

import static fathom.engine.api.Observation.SIDE;

import fathom.engine.api.Direction;
import fathom.engine.api.Echo;
import fathom.engine.api.Observation;
import fathom.engine.api.ObservationBuffer;
import fathom.engine.api.Rules;
import fathom.engine.api.Torus;
import fathom.engine.map.Terrain;
import java.util.Arrays;

/** Builds observations of one map's boards, for live play and for replays alike. Each overwrites the last. */
public final class Observer {
    private final Terrain terrain;
    private final Torus torus;
    private final ObservationBuffer view = new ObservationBuffer();
    // The board with a wrapped margin, so that no window needs a remainder. The window of the head at (x, y) starts at
    // y * stride + x.
    private final int stride;
    private final int[] tiles;
    private final int[] northEdges;
    private final int[] westEdges;
    private final int[] corners;
    // A tile is in the current window if it carries the current stamp.
    private final int[] stamps;
    private int stamp;
    private final int[] owners = new int[Observation.CELLS];

    public Observer(Terrain terrain) {
        this.terrain = terrain;
        torus = terrain.torus();
        stride = torus.width() + SIDE;
        tiles = new int[stride * (torus.height() + SIDE)];
        northEdges = new int[tiles.length];
        westEdges = new int[tiles.length];
        for (int i = 0; i < tiles.length; i++) {
            tiles[i] = torus.tile(i % stride - Rules.VISION, i / stride - Rules.VISION);
            northEdges[i] = terrain.edge(tiles[i], Direction.N);
            westEdges[i] = terrain.edge(tiles[i], Direction.W);
        }
        corners = new int[torus.tiles()];
        Arrays.setAll(corners, tile -> torus.y(tile) * stride + torus.x(tile));
        stamps = new int[torus.tiles()];
    }

    /** What a living dragon would be told if its turn began on this board. */
    public Observation observe(Board board, Dragon dragon) {
        view.identify(dragon.id(), dragon.team(), torus, board.map().unitLimit());
        view.begin(board.round(), dragon.facing(), dragon.length(), board.unitCount(dragon.team()));
        fillSonar(dragon);
        int corner = corners[dragon.head()];
        fillEdges(corner);
        fillBodies(board, fillTiles(board, corner));
        return view;
    }

    private void fillSonar(Dragon dragon) {
        for (int i = 0; i < dragon.inboxSize(); i++) {
            if (dragon.fullProtocol || dragon.message(i) >>> 32 == 0) {
                view.addMessage(dragon.message(i));
            }
        }
        for (int i = 0; dragon.fullProtocol && i < Echo.ALL.size(); i++) {
            view.setEchoes(Echo.ALL.get(i), dragon.echoes(Echo.ALL.get(i)));
        }
    }

    private void fillEdges(int corner) {
        for (int row = 0; row < SIDE; row++) {
            view.setHorizontalEdges(row, northEdges, corner + row * stride);
            view.setVerticalEdges(row, westEdges, corner + row * stride);
        }
        view.setHorizontalEdges(SIDE, northEdges, corner + SIDE * stride);
    }

    /** Returns how many tiles are occupied, and leaves their occupants in {@link #owners}. */
    private int fillTiles(Board board, int corner) {
        int mark = ++stamp;
        long pearls = 0;
        int occupied = 0;
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                int cell = row * SIDE + column;
                int tile = tiles[corner + row * stride + column];
                view.setCell(cell, tile, board.countdown(tile));
                pearls |= (board.hasPearl(tile) ? 1L : 0L) << cell;
                stamps[tile] = mark;
                // Written for every tile and kept only if occupied, since a branch here cannot be predicted.
                int occupant = board.occupant(tile);
                owners[occupied] = occupant;
                occupied += ~occupant >>> 31;
            }
        }
        view.setPearls(pearls);
        return occupied;
    }

    private void fillBodies(Board board, int occupied) {
        if (board.hasSharedTiles()) {
            for (Dragon dragon : board.dragons()) {
                addSegments(dragon, Integer.MAX_VALUE);
            }
            return;
        }
        // Few dragons are in view, so picking the lowest id again and again beats sorting.
        for (int left = occupied; left > 0; ) {
            int lowest = Integer.MAX_VALUE;
            for (int i = 0; i < left; i++) {
                lowest = Math.min(lowest, owners[i]);
            }
            int kept = 0;
            for (int i = 0; i < left; i++) {
                owners[kept] = owners[i];
                kept += (lowest - owners[i]) >>> 31;
            }
            addSegments(board.dragon(lowest), left - kept);
            left = kept;
        }
    }

    private void addSegments(Dragon dragon, int visible) {
        int found = 0;
        for (int i = 0; found < visible && i < dragon.length(); i++) {
            int tile = dragon.segment(i);
            if (stamps[tile] == stamp) {
                Direction facing = i == 0 ? dragon.facing() : terrain.link(tile, dragon.segment(i - 1));
                view.addSegment(dragon.team(), dragon.id(), tile, facing, i == 0);
                found++;
            }
        }
    }
}
