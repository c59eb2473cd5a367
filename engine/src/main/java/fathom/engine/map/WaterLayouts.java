package fathom.engine.map;

import fathom.engine.api.Direction;
import fathom.engine.api.Torus;
import fathom.engine.map.Beds.Yield;
import fathom.engine.map.Sketch.Area;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The kinds of map that set features in open water. */
final class WaterLayouts {
    private final Sketch sketch;
    private final Torus torus;
    private final int shortSide;

    WaterLayouts(Sketch sketch) {
        this.sketch = sketch;
        torus = sketch.torus;
        shortSide = Math.min(torus.width(), torus.height());
    }

    void open() {
        strayWalls(sketch.between(0, torus.tiles() / 250));
        meadows(sketch.between(1, 2 + torus.tiles() / 500));
        if (sketch.chance(60)) {
            sketch.beds.sow(Yield.THIN, IntStream.range(0, torus.tiles()).toArray());
        }
    }

    void coves() {
        for (int left = 2 + torus.tiles() / 260; left > 0; left--) {
            int most = Math.min(13, shortSide / 2 - 1);
            sketch.place(sketch.between(4, most), sketch.between(4, most)).ifPresent(this::cove);
        }
        meadows(1);
    }

    void rings() {
        Area board = new Area(0, 0, torus.width(), torus.height());
        int[] tiles = sketch.tiles(board);
        int rings = Math.max(1, Math.min(4, shortSide / 11));
        double roundness = sketch.chance(65) ? 2 : sketch.chance(50) ? 1.2 : 8;
        double turn = Math.PI * sketch.between(0, 1);
        int gates = 2 * sketch.between(1, 3);
        for (int ring = 1; ring <= rings; ring++) {
            double radius = (ring + 0.3) / (rings + 0.7);
            double phase = (turn + ring * Math.PI) / gates;
            double halfGate = Math.min(1.3 / gates, sketch.between(12, 22) / 10.0 / (radius * shortSide / 2));
            IntPredicate walled = tile ->
                    Math.abs(StrictMath.IEEEremainder(angle(board, tile) + phase, 2 * Math.PI / gates)) > halfGate;
            sketch.outline(tiles, tile -> radius(board, tile, roundness) < radius, walled);
            for (int tile : tiles) {
                double inside = (radius - radius(board, tile, roundness)) * shortSide / 2;
                if (inside > 1 && inside < 2.2 && (torus.x(tile) + torus.y(tile)) % 2 == 0 && walled.test(tile)) {
                    sketch.beds.sow(Yield.PLAIN, tile);
                }
            }
        }
        double core = Math.max(0.6 / (rings + 0.7), 3.0 / shortSide);
        sketch.beds.sow(
                Yield.LUSH,
                IntStream.of(tiles)
                        .filter(tile -> radius(board, tile, roundness) < core)
                        .toArray());
        sketch.beds.sow(
                Yield.PLAIN,
                IntStream.of(tiles)
                        .filter(tile -> radius(board, tile, 2) > 1.25)
                        .toArray());
    }

    void lanes() {
        Yield prize = sketch.chance(40) ? Yield.FOUNTAIN : Yield.LUSH;
        for (int left = 1 + torus.tiles() / 600; left > 0; left--) {
            Direction mouth = sketch.anyDirection();
            int depth = sketch.between(2, Math.min(7, shortSide / 3));
            int count = sketch.between(2, Math.min(prize == Yield.FOUNTAIN ? 4 : 7, shortSide / 3));
            boolean upright = mouth.dx() == 0;
            sketch.place(upright ? count : depth, upright ? depth : count).ifPresent(area -> comb(area, mouth, prize));
        }
        strayWalls(torus.tiles() / 400);
        meadows(1 + torus.tiles() / 900);
    }

    void fountains() {
        for (int left = 1 + torus.tiles() / 900; left > 0; left--) {
            sketch.place(sketch.between(3, 4), sketch.between(3, 4)).ifPresent(area -> {
                sketch.beds.sow(Yield.FOUNTAIN, sketch.tiles(area.grown(-1)));
                sketch.beds.sow(Yield.PLAIN, sketch.tiles(area));
                Direction side = sketch.anyDirection();
                sketch.wall(area, side, true);
                sketch.wall(area, side.opposite(), sketch.chance(60));
            });
        }
        strayWalls(torus.tiles() / 200);
        meadows(1 + torus.tiles() / 900);
    }

    void vaults() {
        int most = sketch.chance(40) ? 2 : Math.min(6, shortSide / 3);
        int count = Math.min(7, 1 + torus.tiles() / (most == 2 ? 130 : 400));
        for (int left = count; left > 0; left--) {
            sketch.place(sketch.between(2, most), sketch.between(2, most)).ifPresent(this::vault);
        }
        if (sketch.chance(60)) {
            meadows(1 + torus.tiles() / 1500);
        }
    }

    /** Round patches of beds. */
    void meadows(int count) {
        for (int left = count; left > 0; left--) {
            int side = sketch.between(3, Math.min(8, shortSide / 3));
            Area area = new Area(
                    sketch.between(0, torus.width() - side), sketch.between(0, torus.height() - side), side, side);
            for (int tile : sketch.tiles(area)) {
                if (radius(area, tile, 2) < 0.93 && !sketch.isClaimed(tile)) {
                    sketch.beds.sow(Yield.PLAIN, tile);
                }
            }
        }
    }

    private void cove(Area area) {
        int[] tiles = sketch.tiles(area);
        IntPredicate inside = tile -> radius(area, tile, 2) < 1;
        double mouth = sketch.between(0, 7) * Math.PI / 4;
        double period = sketch.chance(60) ? Math.PI : 2 * Math.PI;
        double halfMouth = 3.0 / Math.min(area.width(), area.height());
        sketch.outline(
                tiles,
                inside,
                tile -> Math.abs(StrictMath.IEEEremainder(angle(area, tile) - mouth, period)) > halfMouth);
        Yield yield = sketch.chance(40) ? Yield.LUSH : Yield.PLAIN;
        sketch.beds.sow(
                yield,
                IntStream.of(tiles).filter(tile -> radius(area, tile, 2) < 0.6).toArray());
    }

    private void comb(Area area, Direction mouth, Yield prize) {
        sketch.enclose(area);
        sketch.wall(area, mouth, false);
        for (int tile : sketch.tiles(area)) {
            sketch.kelp(tile, Direction.of((mouth.ordinal() + 1) % 4), true);
        }
        sketch.beds.sow(Yield.PLAIN, sketch.tiles(area));
        sketch.beds.sow(prize, sketch.along(area, mouth.opposite()));
    }

    private void vault(Area area) {
        sketch.enclose(area);
        Direction side = sketch.anyDirection();
        if (sketch.portalToOpenWater(sketch.along(area, side)[0], side)) {
            sketch.beds.sow(Yield.LUSH, sketch.tiles(area));
        }
        if (area.width() * area.height() > 9) {
            int[] far = sketch.along(area, side.opposite());
            sketch.portalToOpenWater(far[far.length - 1], side.opposite());
        }
    }

    private void strayWalls(int count) {
        for (int left = count; left > 0; left--) {
            int length = sketch.between(3, shortSide / 3);
            boolean upright = sketch.chance(50);
            sketch.place(upright ? 1 : length, upright ? length : 1)
                    .ifPresent(area -> sketch.wall(area, upright ? Direction.W : Direction.N, true));
        }
    }

    /** 0 at the centre of an area and 1 at the middle of its sides. A roundness of 2 gives ellipses. */
    private double radius(Area area, int tile, double roundness) {
        double sum = StrictMath.pow(Math.abs(across(area, tile)), roundness)
                + StrictMath.pow(Math.abs(down(area, tile)), roundness);
        return StrictMath.pow(sum, 1 / roundness);
    }

    private double angle(Area area, int tile) {
        return StrictMath.atan2(down(area, tile), across(area, tile));
    }

    private double across(Area area, int tile) {
        return (2.0 * (torus.x(tile) - area.x()) + 1) / area.width() - 1;
    }

    private double down(Area area, int tile) {
        return (2.0 * (torus.y(tile) - area.y()) + 1) / area.height() - 1;
    }
}
