package fathom.engine.map;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Torus;
import fathom.engine.map.Beds.Yield;
import fathom.engine.map.Sketch.Area;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The kinds of map that cut the board into cells. */
final class GridLayouts {
    private record Wall(Area cell, Direction side) {}

    private final Sketch sketch;
    private final Torus torus;

    GridLayouts(Sketch sketch) {
        this.sketch = sketch;
        torus = sketch.torus;
    }

    void rooms() {
        int side = sketch.between(5, Math.min(12, Math.min(torus.width(), torus.height()) / 2));
        List<Area> rooms = cells(side, 0);
        rooms.forEach(sketch::enclose);
        for (Wall wall : walls(rooms)) {
            int[] tiles = sketch.along(wall.cell(), wall.side());
            if (isFirstOfPair(tiles[tiles.length / 2]) && sketch.chance(80)) {
                int width = sketch.between(tiles.length < 6 ? 1 : 2, Math.min(3, tiles.length - 2));
                int from = sketch.between(1, tiles.length - width - 1);
                for (int i = from; i < Math.min(from + width, tiles.length); i++) {
                    sketch.kelp(tiles[i], wall.side(), false);
                }
            }
        }
        for (int i = 0; i < rooms.size(); i++) {
            Area room = rooms.get(i);
            if (i == rooms.size() / 2 || sketch.chance(30)) {
                int margin = (Math.min(room.width(), room.height()) - 1) / 2;
                sketch.beds.sow(Yield.PLAIN, sketch.tiles(room.grown(-Math.min(2, margin))));
                sketch.beds.sow(sketch.chance(50) ? Yield.LUSH : Yield.PLAIN, sketch.tiles(room.grown(-margin)));
            } else if (sketch.chance(40)) {
                sketch.beds.sow(Yield.THIN, sketch.tiles(room));
            }
        }
    }

    void maze() {
        int passage = sketch.between(1, torus.tiles() < 500 ? 2 : 3);
        // A maze one tile wide is no place to start, so it always has open water beside it.
        int shore = passage == 1 || sketch.chance(40) ? Math.max(3, torus.width() / 5) : 0;
        List<Area> cells = cells(passage, shore);
        cells.forEach(sketch::enclose);
        Groups groups = new Groups(torus.tiles());
        for (int tile = 0; tile < torus.tiles(); tile++) {
            joinOpenSides(groups, tile);
        }
        for (Wall wall : walls(cells)) {
            int[] tiles = sketch.along(wall.cell(), wall.side());
            if (groups.join(tiles[0], torus.neighbour(tiles[0], wall.side())) || sketch.chance(9)) {
                sketch.wall(wall.cell(), wall.side(), false);
                joinOpenSides(groups, sketch.mirror(tiles[0]));
            }
        }
        for (Area cell : cells) {
            if (sketch.chance(passage == 1 ? 14 : 18)) {
                sketch.beds.sow(sketch.chance(20) ? Yield.LUSH : Yield.PLAIN, sketch.tiles(cell));
            }
        }
        if (shore > 0) {
            sketch.beds.sow(Yield.THIN, sketch.tiles(new Area(0, 0, shore, torus.height())));
        }
    }

    private void joinOpenSides(Groups groups, int tile) {
        for (Direction side : Direction.ALL) {
            if (sketch.edge(tile, side) == Edge.OPEN) {
                groups.join(tile, torus.neighbour(tile, side));
            }
        }
    }

    private boolean isFirstOfPair(int tile) {
        return tile <= sketch.mirror(tile);
    }

    /** Each wall once, in a random order. */
    private List<Wall> walls(List<Area> cells) {
        List<Wall> walls = new ArrayList<>();
        for (Area cell : cells) {
            walls.add(new Wall(cell, Direction.N));
            walls.add(new Wall(cell, Direction.W));
        }
        Area last = cells.get(cells.size() - 1);
        cells.stream()
                .filter(cell -> cell.x() == last.x() && last.x() + last.width() < torus.width())
                .forEach(cell -> walls.add(new Wall(cell, Direction.E)));
        Collections.shuffle(walls, sketch.random);
        return walls;
    }

    /** Cells of about this side, on a grid that is its own mirror, with a shore left at the west and the east. */
    private List<Area> cells(int side, int shore) {
        int[] xs = cuts(torus.width() - 2 * shore, side);
        int[] ys = cuts(torus.height(), side);
        List<Area> cells = new ArrayList<>();
        for (int row = 1; row < ys.length; row++) {
            for (int column = 1; column < xs.length; column++) {
                cells.add(new Area(
                        shore + xs[column - 1], ys[row - 1], xs[column] - xs[column - 1], ys[row] - ys[row - 1]));
            }
        }
        return cells;
    }

    private static int[] cuts(int length, int side) {
        int parts = Math.max(2, length / side);
        // An odd length has no middle to cut at.
        if (length % 2 == 1 && parts % 2 == 0) {
            parts += parts == 2 ? 1 : -1;
        }
        int[] cuts = new int[parts + 1];
        for (int i = 0; 2 * i <= parts; i++) {
            cuts[i] = (i * length + parts / 2) / parts;
            cuts[parts - i] = length - cuts[i];
        }
        return cuts;
    }
}
