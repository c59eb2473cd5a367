package fathom.bot.prior;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.testing.Boards;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FeaturesTest {
    private static final String EASTWARD = """
            . E e .
            c C|o 8
            . . . .
            d D . .
            """;

    private static byte[] features(String drawing, int round) {
        byte[] features = new byte[Features.SIZE];
        Features.write(Boards.parse(drawing).size(20, 20).round(round).observation('C'), features);
        return features;
    }

    /** The planes of one cell that are not 0. */
    private static Map<Integer, Integer> at(byte[] features, int ahead, int right) {
        int cell = Observation.HEAD_CELL - ahead * Observation.SIDE + right;
        Map<Integer, Integer> planes = new TreeMap<>();
        for (int plane = 0; plane < Features.PLANES; plane++) {
            planes.put(plane, features[cell * Features.PLANES + plane] & 0xFF);
        }
        planes.values().removeIf(value -> value == 0);
        return planes;
    }

    @Test
    void theWindowIsTurnedSoThatTheDragonFacesUp() {
        byte[] features = features(EASTWARD, 0);

        assertEquals(Map.of(Features.SELF, 100, Features.KELP, 100), at(features, 0, 0));
        assertEquals(Map.of(Features.SELF, 100), at(features, -1, 0));
        assertEquals(Map.of(Features.PEARL, 100, Features.KELP + 2, 100), at(features, 1, 0));
        assertEquals(Map.of(Features.BED, 100, Features.BED_DUE, 37), at(features, 2, 0));
        assertEquals(Map.of(Features.TEAMMATE, 100), at(features, 1, -1));
        assertEquals(
                Map.of(Features.TEAMMATE, 100, Features.TEAMMATE_HEAD, 100, Features.FACING, 75), at(features, 0, -1));
        assertEquals(Map.of(Features.ENEMY, 100, Features.ENEMY_HEAD, 100, Features.FACING, 25), at(features, 0, 2));
    }

    @Test
    void aPositionLooksTheSameWhicheverWayItLies() {
        String southward = """
                d . c .
                D . C E
                    -
                . . o e
                . . 8 .
                """;
        assertArrayEquals(features(EASTWARD, 0), features(southward, 0));
    }

    @Test
    void theScalarsAreUnsignedHundredths() {
        byte[] scalars = Arrays.copyOfRange(features("c c c C", 451), Features.GRID, Features.SIZE);
        assertArrayEquals(new byte[] {90, 25, 2, 0, 0, 0, 0, 0, 0, 100, (byte) 225}, scalars);
    }

    @Test
    void actionsAreClassedRelativeToTheFacing() {
        List<Action> actions = List.of(
                new Action.Move("E"),
                new Action.Move("SW"),
                new Action.Move("NNNN"),
                new Action.Split(2),
                new Action.Split(4),
                new Action.Split(5),
                Action.SUICIDE);
        List<List<Integer>> classes = Stream.of(Policy.OPENING, Policy.MOVE)
                .map(policy -> actions.stream()
                        .map(action -> policy.classOf(action, Direction.E))
                        .toList())
                .toList();

        assertEquals(List.of(0, 5, 7, 8, 8, 8, Policy.NO_CLASS), classes.get(0));
        assertEquals(List.of(0, 5, 11, 12, 13, 14, 15), classes.get(1));
    }
}
