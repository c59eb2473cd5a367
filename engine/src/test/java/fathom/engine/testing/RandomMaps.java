package fathom.engine.testing;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapBuilder;
import fathom.engine.map.MapParser;
import fathom.engine.map.Terrain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Valid maps that nobody would draw, with every oddity that the official engine accepts. */
public final class RandomMaps {
    private final SplittableRandom random;
    private final Torus torus;
    private final MapBuilder builder;

    private RandomMaps(long seed) {
        random = new SplittableRandom(seed);
        torus = new Torus(side(), side());
        builder = new MapBuilder(torus);
    }

    public static GameMap of(long seed) {
        RandomMaps maps = new RandomMaps(seed);
        maps.addBeds();
        maps.addEdges();
        maps.addDragons();
        maps.builder.unitLimit(maps.oneOf(1, 2, 3, 5, 12, 64, 64, 64, Integer.MAX_VALUE));
        return MapParser.parse(maps.builder.build().text());
    }

    private int side() {
        return random.nextInt(14) == 0 ? oneOf(64, 101, 256) : oneOf(7, 7, 8, 9, 11, 14, 20);
    }

    private void addBeds() {
        Symmetry symmetry = Symmetry.values()[random.nextInt(4)];
        builder.symmetry(symmetry);
        for (int left = Math.min(400, torus.tiles() * oneOf(0, 3, 10, 30, 90) / 100); left > 0; left--) {
            int tile = random.nextInt(torus.tiles());
            int least = random.nextInt(30) == 0 ? oneOf(1, 499, 500, 501, Integer.MAX_VALUE) : random.nextInt(1, 12);
            int most =
                    (int) Math.min(Integer.MAX_VALUE, (long) least + oneOf(0, 1, 5, 5, 20, 20, 600, Integer.MAX_VALUE));
            builder.bed(tile, least, most);
            builder.bed(symmetry.mirror(torus, tile), least, most);
        }
    }

    private void addEdges() {
        int slots = 2 * torus.tiles();
        for (int left = Math.min(2000, slots * oneOf(0, 0, 3, 10, 25) / 100); left > 0; left--) {
            builder.kelp(random.nextInt(slots), true);
        }
        int firstId = oneOf(0, 0, 7, 95, Integer.MAX_VALUE - 200);
        for (int i = oneOf(0, 1, 4, 12, 40); i > 0; i--) {
            int tile = random.nextInt(torus.tiles());
            Direction side = Direction.of(random.nextInt(4));
            // Ends on opposite sides of one tile lead back to it, and ends close by give two ways to one tile.
            int near = torus.tile(torus.x(tile) + random.nextInt(-1, 2), torus.y(tile) + random.nextInt(-1, 2));
            int slot = Terrain.slot(torus, tile, side);
            int other = Terrain.slot(torus, oneOf(tile, near, near, random.nextInt(torus.tiles())), side.opposite());
            if (slot != other && !Edge.isPortal(builder.edge(slot)) && !Edge.isPortal(builder.edge(other))) {
                builder.portal(firstId + 3 * i, slot, other);
            }
        }
    }

    private void addDragons() {
        Terrain terrain = builder.terrain();
        Set<Integer> taken = new HashSet<>();
        Team team = Team.of(random.nextInt(2));
        boolean overlapping = random.nextInt(3) == 0;
        for (int left = random.nextInt(15) == 0 ? random.nextInt(2) : oneOf(2, 3, 4, 6, 9, 12); left > 0; left--) {
            List<Integer> body = new ArrayList<>(List.of(random.nextInt(torus.tiles())));
            int length = oneOf(2, 3, 4, 5, 8, 13, 30);
            for (int tries = 0; tries < 4 * length && body.size() < length; tries++) {
                int next = terrain.next(body.get(body.size() - 1), Direction.of(random.nextInt(4)));
                if (next != Terrain.BLOCKED && !taken.contains(next) && (overlapping || !body.contains(next))) {
                    body.add(next);
                }
            }
            if (body.size() > 1 && !taken.contains(body.get(0))) {
                builder.dragon(team, body.stream().mapToInt(Integer::intValue).toArray());
                taken.addAll(body);
                team = team.other();
            }
        }
    }

    private int oneOf(int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
