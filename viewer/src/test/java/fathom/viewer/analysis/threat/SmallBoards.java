package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.map.MapBuilder;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Timetable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Crowded boards, on which dragons are often in their own way. */
final class SmallBoards {
    private SmallBoards() {}

    static Board of(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Torus torus = new Torus(random.nextInt(7, 10), random.nextInt(7, 9));
        MapBuilder builder = new MapBuilder(torus);
        for (int i = random.nextInt(torus.tiles() / 2, torus.tiles()); i > 0; i--) {
            builder.kelp(random.nextInt(2 * torus.tiles()), true);
        }
        for (int id = random.nextInt(4); id > 0; id--) {
            int slot = random.nextInt(2 * torus.tiles());
            int other = 2 * random.nextInt(torus.tiles()) + slot % 2;
            if (slot != other && !Edge.isPortal(builder.edge(slot)) && !Edge.isPortal(builder.edge(other))) {
                builder.portal(id, slot, other);
            }
        }
        addDragons(builder, torus, random);
        builder.unitLimit(random.nextInt(1, 7));
        Board board = new Board(builder.build(), Timetable.UNKNOWN);
        board.startRound();
        int pearlsInTen = random.nextInt(4);
        for (int tile = 0; tile < torus.tiles(); tile++) {
            board.setPearl(tile, !board.isOccupied(tile) && random.nextInt(10) < pearlsInTen);
        }
        return splitOnce(board, random);
    }

    private static void addDragons(MapBuilder builder, Torus torus, SplittableRandom random) {
        Terrain terrain = builder.terrain();
        Set<Integer> taken = new HashSet<>();
        boolean overlapping = random.nextInt(8) == 0;
        int count = random.nextInt(2, 6);
        int placed = 0;
        while (placed < count) {
            List<Integer> body = new ArrayList<>(List.of(random.nextInt(torus.tiles())));
            int length = random.nextInt(2, placed == 0 ? 15 : 9);
            for (int tries = 0; tries < 6 * length && body.size() < length; tries++) {
                int next = terrain.next(body.get(body.size() - 1), Direction.of(random.nextInt(4)));
                if (next != Terrain.BLOCKED && !taken.contains(next) && (overlapping || !body.contains(next))) {
                    body.add(next);
                }
            }
            if (body.size() > 1 && !taken.contains(body.get(0))) {
                builder.dragon(
                        Team.of(placed++ % 2),
                        body.stream().mapToInt(Integer::intValue).toArray());
                taken.addAll(body);
            }
        }
    }

    // A dragon that overlaps itself can so come to share a tile with another.
    private static Board splitOnce(Board board, SplittableRandom random) {
        Board after = Landing.boardAfter(board, 1, new Action.Split(random.nextInt(2, 5)));
        return after.isAlive(1) && random.nextBoolean() ? after : board;
    }
}
