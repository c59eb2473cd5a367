package fathom.engine.map;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Torus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A map being drawn. Every stroke is mirrored, so whatever is drawn is fair. */
final class Sketch {
    private static final int PLACING_TRIES = 60;

    /** A rectangle that does not wrap. */
    record Area(int x, int y, int width, int height) {
        Area grown(int by) {
            return new Area(x - by, y - by, width + 2 * by, height + 2 * by);
        }
    }

    final Torus torus;
    final Random random;
    final MapBuilder builder;
    final Beds beds;
    private final Symmetry symmetry;
    private final boolean[] claimed;
    private int portals;

    Sketch(Torus torus, Symmetry symmetry, Random random) {
        this.torus = torus;
        this.symmetry = symmetry;
        this.random = random;
        builder = new MapBuilder(torus);
        builder.symmetry(symmetry);
        beds = new Beds(torus, symmetry);
        claimed = new boolean[torus.tiles()];
    }

    /** Both ends are included. */
    int between(int least, int most) {
        return least + random.nextInt(Math.max(least, most) - least + 1);
    }

    boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    int anyTile() {
        return random.nextInt(torus.tiles());
    }

    Direction anyDirection() {
        return Direction.of(random.nextInt(4));
    }

    int mirror(int tile) {
        return symmetry.mirror(torus, tile);
    }

    int[] tiles(Area area) {
        return IntStream.range(0, area.width() * area.height())
                .map(i -> torus.tile(area.x() + i % area.width(), area.y() + i / area.width()))
                .toArray();
    }

    int edge(int tile, Direction side) {
        return builder.edge(Terrain.slot(torus, tile, side));
    }

    /** Grows or clears kelp, and leaves a portal alone. */
    void kelp(int tile, Direction side, boolean present) {
        if (!Edge.isPortal(edge(tile, side))) {
            builder.kelp(Terrain.slot(torus, tile, side), present);
            builder.kelp(mirrorSlot(tile, side), present);
        }
    }

    /** Grows kelp round a shape, on the tiles of it that {@code walled} accepts. */
    void outline(int[] among, IntPredicate inside, IntPredicate walled) {
        for (int tile : among) {
            for (Direction side : Direction.ALL) {
                if (inside.test(tile) && walled.test(tile) && !inside.test(torus.neighbour(tile, side))) {
                    kelp(tile, side, true);
                }
            }
        }
    }

    void enclose(Area area) {
        wall(area, Direction.N, true);
        wall(area, Direction.E, true);
        wall(area, Direction.S, true);
        wall(area, Direction.W, true);
    }

    void wall(Area area, Direction side, boolean present) {
        for (int tile : along(area, side)) {
            kelp(tile, side, present);
        }
    }

    /** The tiles just inside one side. */
    int[] along(Area area, Direction side) {
        return tiles(
                switch (side) {
                    case N -> new Area(area.x(), area.y(), area.width(), 1);
                    case S -> new Area(area.x(), area.y() + area.height() - 1, area.width(), 1);
                    case W -> new Area(area.x(), area.y(), 1, area.height());
                    case E -> new Area(area.x() + area.width() - 1, area.y(), 1, area.height());
                });
    }

    /** Joins the same side of two tiles, and of their mirrors. Returns false if any of those edges is a portal. */
    boolean portal(int tile, int other, Direction side) {
        int[] slots = {
            Terrain.slot(torus, tile, side),
            Terrain.slot(torus, other, side),
            mirrorSlot(tile, side),
            mirrorSlot(other, side)
        };
        if (IntStream.of(slots)
                        .filter(slot -> !Edge.isPortal(builder.edge(slot)))
                        .distinct()
                        .count()
                < slots.length) {
            return false;
        }
        builder.portal(portals++, slots[0], slots[1]);
        builder.portal(portals++, slots[2], slots[3]);
        return true;
    }

    /** Joins one side of a tile to open water somewhere else, if there is any. */
    boolean portalToOpenWater(int tile, Direction side) {
        for (int tries = 0; tries < PLACING_TRIES; tries++) {
            int other = anyTile();
            int beyond = torus.neighbour(other, side);
            if (isOpenWater(other) && isOpenWater(beyond) && distance(tile, other) > 3 && portal(tile, other, side)) {
                return true;
            }
        }
        return false;
    }

    /** In steps, if there were no kelp or portals. */
    int distance(int from, int to) {
        return Math.abs(torus.dx(from, to)) + Math.abs(torus.dy(from, to));
    }

    boolean isClaimed(int tile) {
        return claimed[tile];
    }

    boolean isOpenWater(int tile) {
        return !claimed[tile] && Direction.ALL.stream().allMatch(side -> edge(tile, side) == Edge.OPEN);
    }

    /** Keeps other features, portals and dragons out of an area. */
    void claim(Area area) {
        for (int tile : tiles(area)) {
            claimed[tile] = true;
            claimed[mirror(tile)] = true;
        }
    }

    /** Claims an area with water all round it, if there is room for one and its mirror. */
    Optional<Area> place(int width, int height) {
        for (int tries = 0;
                tries < PLACING_TRIES && width + 2 <= torus.width() && height + 2 <= torus.height();
                tries++) {
            Area area = new Area(
                    between(1, torus.width() - width - 1), between(1, torus.height() - height - 1), width, height);
            List<Integer> around = IntStream.of(tiles(area.grown(1))).boxed().toList();
            if (around.stream().noneMatch(tile -> claimed[tile])
                    && IntStream.of(tiles(area)).noneMatch(tile -> around.contains(mirror(tile)))) {
                claim(area);
                return Optional.of(area);
            }
        }
        return Optional.empty();
    }

    /** Clears just enough kelp for every tile to be reachable from every other. */
    void connect() {
        Terrain terrain = builder.terrain();
        Groups groups = new Groups(torus.tiles());
        List<Integer> walls = new ArrayList<>();
        for (int step = 0; step < 4 * torus.tiles(); step++) {
            int next = terrain.next(step / 4, Direction.of(step % 4));
            if (next == Terrain.BLOCKED) {
                walls.add(step);
            } else {
                groups.join(step / 4, next);
            }
        }
        Collections.shuffle(walls, random);
        for (int step : walls) {
            int beyond = torus.neighbour(step / 4, Direction.of(step % 4));
            if (groups.join(step / 4, beyond)) {
                groups.join(mirror(step / 4), mirror(beyond));
                kelp(step / 4, Direction.of(step % 4), false);
            }
        }
    }

    private int mirrorSlot(int tile, Direction side) {
        boolean flips = symmetry != (side.dx() == 0 ? Symmetry.Y : Symmetry.X);
        return Terrain.slot(torus, mirror(tile), flips ? side.opposite() : side);
    }
}
