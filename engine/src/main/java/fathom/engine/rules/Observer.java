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
    private final Torus torus;
    private final ObservationBuffer view = new ObservationBuffer();
    // The board with a wrapped margin, so that no window needs a remainder. The window of the head at (x, y) starts at
    // y * stride + x.
    private final int stride;
    private final int[] tiles;
    private final int[] northEdges;
    private final int[] westEdges;
    private final int[] corners;
    private final int[] offsets = new int[Observation.CELLS];
    private final int[] occupiedTiles = new int[Observation.CELLS];
    private final int[] owners = new int[Observation.CELLS + 1];
    // 1 for each occupied tile in the window, and by id how many of those each dragon has. Both are 0 between turns.
    private final byte[] inView;
    private int[] visible = new int[64];
    private int[] indexes = new int[Observation.CELLS + 1];

    public Observer(Terrain terrain) {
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
        Arrays.setAll(offsets, cell -> cell / SIDE * stride + cell % SIDE);
        inView = new byte[torus.tiles()];
    }

    /** What a living dragon would be told if its turn began on this board. */
    public Observation observe(Board board, Dragon dragon) {
        view.identify(dragon.id(), dragon.team(), torus, board.map().unitLimit());
        view.begin(board.round(), dragon.facing(), dragon.length(), board.unitCount(dragon.team()));
        fillSonar(dragon);
        int corner = corners[dragon.head()];
        view.setEdges(northEdges, westEdges, corner, stride);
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

    /** Returns how many tiles are occupied, and leaves them in {@link #occupiedTiles}. */
    private int fillTiles(Board board, int corner) {
        long pearls = 0;
        int occupied = 0;
        for (int cell = 0; cell < Observation.CELLS; cell++) {
            int tile = tiles[corner + offsets[cell]];
            view.setCell(cell, tile, board.countdown(tile));
            pearls |= (board.hasPearl(tile) ? 1L : 0L) << cell;
            // Here and below, a value is always written and only sometimes kept, since a branch could not be predicted.
            occupiedTiles[occupied] = tile;
            occupied += ~board.occupant(tile) >>> 31;
        }
        view.setPearls(pearls);
        return occupied;
    }

    private void fillBodies(Board board, int occupied) {
        if (visible.length < board.nextId()) {
            visible = new int[2 * board.nextId()];
        }
        int dragons = 0;
        for (int i = 0; i < occupied; i++) {
            int id = board.occupant(occupiedTiles[i]);
            owners[dragons] = id;
            dragons += (visible[id] - 1) >>> 31;
            visible[id] += 1 - inView[occupiedTiles[i]];
            inView[occupiedTiles[i]] = 1;
        }
        if (board.hasSharedTiles()) {
            for (Dragon dragon : board.dragons()) {
                addSegments(dragon, dragon.length());
                visible[dragon.id()] = 0;
            }
        } else {
            sortOwners(dragons);
            for (int i = 0; i < dragons; i++) {
                addSegments(board.dragon(owners[i]), visible[owners[i]]);
                visible[owners[i]] = 0;
            }
        }
        for (int i = 0; i < occupied; i++) {
            inView[occupiedTiles[i]] = 0;
        }
    }

    // Few dragons are in view, so this beats the library's sort.
    private void sortOwners(int count) {
        for (int i = 1; i < count; i++) {
            int carried = owners[i];
            for (int j = 0; j < i; j++) {
                int held = owners[j];
                owners[j] = Math.min(held, carried);
                carried = Math.max(held, carried);
            }
            owners[i] = carried;
        }
    }

    private void addSegments(Dragon dragon, int most) {
        if (indexes.length < most) {
            indexes = new int[most];
        }
        int found = 0;
        for (int i = 0; found < most && i < dragon.length(); i++) {
            indexes[found] = i;
            found += inView[dragon.segment(i)];
        }
        for (int k = 0; k < found; k++) {
            int i = indexes[k];
            view.addSegment(dragon.team(), dragon.id(), dragon.segment(i), dragon.facing(i), i == 0);
        }
    }
}
