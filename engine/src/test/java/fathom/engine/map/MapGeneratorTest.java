package fathom.engine.map;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Timetable;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MapGeneratorTest {
    private static final List<GameMap> MAPS =
            LongStream.range(0, 160).mapToObj(MapGenerator::generate).toList();

    @Test
    void generatedMapsAreFairAndPlayable() {
        MAPS.forEach(MapGeneratorTest::assertFairAndPlayable);
    }

    @Test
    void theProjectsMapsAreFairAndPlayable() {
        Maps.names().forEach(name -> assertFairAndPlayable(Maps.load(name, warning -> fail(warning))));
    }

    @ParameterizedTest
    @EnumSource(MapKind.class)
    void everyKindFitsTheMostCrampedBoards(MapKind kind) {
        for (Torus size : List.of(new Torus(10, 10), new Torus(11, 11), new Torus(10, 64), new Torus(63, 10))) {
            for (Symmetry symmetry : List.of(Symmetry.X, Symmetry.Y, Symmetry.XY)) {
                String name = kind + " " + size + " " + symmetry;
                assertFairAndPlayable(MapGenerator.generate(new MapPlan(1, name, kind, size, symmetry, true, Team.A)));
            }
        }
    }

    @Test
    void aSeedAlwaysGivesTheSameMap() {
        assertArrayEquals(MAPS.get(5).text(), MapGenerator.generate(5).text());
        assertEquals("lanes-5", MAPS.get(5).name());
    }

    @Test
    void seedsCoverWhatTheContestPlays() {
        assertEquals(Set.of(Symmetry.X, Symmetry.Y, Symmetry.XY), all(GameMap::symmetry));
        assertEquals(Set.of(Team.A, Team.B), all(map -> map.dragons().get(0).team()));
        Set<Integer> widths = all(map -> map.torus().width());
        assertTrue(widths.contains(10) && widths.contains(64) && widths.size() > 45, widths.toString());
        assertTrue(MAPS.stream().anyMatch(map -> pearlsPerRound(map) < 2));
        assertTrue(MAPS.stream().anyMatch(map -> pearlsPerRound(map) > 25));
    }

    @Test
    void eachKindHasItsFeature() {
        for (int seed = 0; seed < MAPS.size(); seed++) {
            GameMap map = MAPS.get(seed);
            IntStream beds = IntStream.range(0, map.torus().tiles()).filter(map::isBed);
            BitSet withoutPortals = reachable(map, false);
            boolean has = switch (MapPlan.of(seed).kind()) {
                case FOUNTAINS -> beds.anyMatch(bed -> map.maxGaps()[bed] == 1);
                case LANES -> beds.anyMatch(bed -> walls(map, bed) == 3);
                case VAULTS -> beds.anyMatch(bed -> !withoutPortals.get(bed));
                case MAZE, ROOMS, RINGS ->
                    IntStream.range(0, map.torus().tiles()).anyMatch(tile -> walls(map, tile) > 0);
                case OPEN, COVES -> beds.findAny().isPresent();
            };
            assertTrue(has, map.name());
        }
    }

    private static void assertFairAndPlayable(GameMap generated) {
        GameMap map = MapParser.parse(generated.text());
        Torus torus = map.torus();
        for (int tile = 0; tile < torus.tiles(); tile++) {
            for (Direction way : Direction.ALL) {
                boolean flips = map.symmetry() != (way.dx() == 0 ? Symmetry.Y : Symmetry.X);
                int next = map.terrain().next(tile, way);
                assertEquals(
                        next == Terrain.BLOCKED ? next : map.symmetry().mirror(torus, next),
                        map.terrain().next(map.symmetry().mirror(torus, tile), flips ? way.opposite() : way),
                        map.name());
            }
        }
        assertFalse(map.dragons().isEmpty(), map.name());
        for (int id = 0; id < map.dragons().size(); id += 2) {
            GameMap.Start start = map.dragons().get(id);
            assertNotEquals(start.team(), map.dragons().get(id + 1).team());
            int[] mirrored = IntStream.of(start.body())
                    .map(tile -> map.symmetry().mirror(torus, tile))
                    .toArray();
            assertArrayEquals(mirrored, map.dragons().get(id + 1).body(), map.name());
        }
        assertEquals(torus.tiles(), reachable(map, true).cardinality(), map.name());
        assertTrue(pearlsPerRound(map) > 0.5, map.name());
        Board board = new Board(map, Timetable.UNKNOWN);
        for (Dragon dragon : board.dragons()) {
            assertTrue(canSwim(board, dragon.id(), 12), map.name() + ", dragon " + dragon.id());
        }
    }

    /** Whether a dragon can take this many steps while the others stay where they are. */
    private static boolean canSwim(Board board, int id, int steps) {
        return steps == 0
                || Direction.ALL.stream().anyMatch(way -> {
                    int next = board.map().terrain().next(board.dragon(id).head(), way);
                    if (next == Terrain.BLOCKED || board.isOccupied(next)) {
                        return false;
                    }
                    Board after = board.copy();
                    after.step(after.dragon(id), way, next, 1);
                    return canSwim(after, id, steps - 1);
                });
    }

    private static BitSet reachable(GameMap map, boolean portals) {
        BitSet reached = new BitSet();
        Deque<Integer> open = new ArrayDeque<>(List.of(map.dragons().get(0).body()[0]));
        while (!open.isEmpty()) {
            int tile = open.pop();
            for (Direction way : Direction.ALL) {
                int next = map.terrain().next(tile, way);
                if (next != Terrain.BLOCKED
                        && !reached.get(next)
                        && (portals || !Edge.isPortal(map.terrain().edge(tile, way)))) {
                    reached.set(next);
                    open.push(next);
                }
            }
        }
        return reached;
    }

    private static long walls(GameMap map, int tile) {
        return Direction.ALL.stream()
                .filter(side -> map.terrain().edge(tile, side) == Edge.KELP)
                .count();
    }

    private static double pearlsPerRound(GameMap map) {
        return IntStream.range(0, map.torus().tiles())
                .filter(map::isBed)
                .mapToDouble(bed -> 2.0 / (map.minGaps()[bed] + map.maxGaps()[bed]))
                .sum();
    }

    private static <T> Set<T> all(Function<GameMap, T> property) {
        return MAPS.stream().map(property).collect(Collectors.toSet());
    }
}
