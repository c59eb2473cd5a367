package fathom.engine.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fathom.engine.api.Direction;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.io.InputException;
import fathom.engine.rules.Board;
import fathom.engine.rules.Timetable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapParserTest {
    static final String POND = """
            MAP 9 8
            UNIT_LIMIT 5
            SYMMETRY y
            MAP_NAME Étang #2
            TILE_COUNT 2
            TILE 1 6 3 9
            TILE 7 6 3 9
            EDGE_COUNT 3
            EDGE 52 2 40
            EDGE 84 1 -1
            EDGE 117 2 40
            DRAGON_COUNT 2
            DRAGON 1 3 2 0 1 0 0 0
            DRAGON 0 2 7 5 1 2
            END
            """;

    @Test
    void readsEveryDirective() {
        GameMap map = parse(POND);
        assertEquals("Étang #2", map.name());
        assertEquals(5, map.unitLimit());
        assertEquals(Symmetry.Y, map.symmetry());
        assertEquals(3, map.minGaps()[map.torus().tile(7, 6)]);
        assertEquals(9, map.maxGaps()[map.torus().tile(7, 6)]);
        assertEquals(Terrain.BLOCKED, map.terrain().next(map.torus().tile(4, 4), Direction.N));
        assertEquals(map.torus().tile(7, 5), map.terrain().next(map.torus().tile(1, 2), Direction.E));
        assertEquals(40, map.terrain().edge(map.torus().tile(7, 5), Direction.W));
        assertEquals(Team.B, map.dragons().get(0).team());
        assertArrayEquals(new int[] {2, 1, 0}, map.dragons().get(0).body());
        assertEquals(POND, new String(MapWriter.text(map), UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EDGE 84 1 -1 | EDGE +084 1-1 and more
            EDGE_COUNT 3 | EDGE_COUNT 9;EDGE_COUNT 5;EDGE 9 7 0;EDGE 160 2 40
            TILE_COUNT 2 | TILE_COUNT 4;TILE 1 6 1 1;TILE 0 0 5 0
            END          | END;anything at all
            END          | ;
            """)
    void acceptsTheEnginesOddities(String line, String replacement) {
        GameMap map = parse(POND.replace(line, replacement.replace(';', '\n')));
        assertEquals(POND, new String(MapWriter.text(map), UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            MAP 9 8       | MAP 9 6            | line 1: the height must be from 7 to 256, not 6
            MAP 9 8       | SIZE 9 8           | line 1: a map must begin with MAP, not 'SIZE'
            UNIT_LIMIT 5  | MAP 9 8            | line 2: there is already a MAP line
            UNIT_LIMIT 5  | UNIT_LIMIT         | line 2: the unit limit is missing
            LIMIT 5       | LIMIT 2147483648   | line 2: the unit limit must be a 32-bit integer, not '2147483648'
            UNIT_LIMIT 5  | # five             | line 2: comments are not allowed
            UNIT_LIMIT 5  | " "                | line 2: a line of only spaces is not allowed
            SYMMETRY y    | SYMMETRY y y       | line 3: SYMMETRY must be followed by x, y or xy and nothing else
            TILE_COUNT 2  | TILE_COUNT 3       | line 5: TILE_COUNT says 3, but the map has 2 such lines
            TILE_COUNT 2  | MAP_NAME           | there is no TILE_COUNT line; it should say 2
            TILE 1 6 3 9  | TILE 1 6 0 9       | line 6: the gaps must be 0 0, or have 1 <= least <= greatest, not 0 9
            TILE 7 6 3 9  | TILE 7 6 3 8       | line 7: (1,6) and its mirror (7,6) must have the same gaps
            EDGE 84 1 -1  | EDGE 52 0 -1       | line 10: this edge is already a portal, from line 9
            EDGE 84 1 -1  | EDGE 84 2 1        | line 10: portal 1 needs two ends, and has 1
            EDGE 117      | EDGE 107           | line 11: portal 40 joins a horizontal edge to a vertical one
            DRAGON 0      | DRAGON 1           | line 14: the teams must take turns in the DRAGON lines
            7 5 1 2       | 1 1 1 0            | line 14: (1,0) is taken by the dragon on line 13
            7 5 1 2       | 4 4 4 3            | line 14: no step leads from (4,3) to (4,4)
            DRAGON 0 2    | DRAGON 0 999999999 | line 14: there are too few coordinates for a length of 999999999
            END           | "END "             | line 15: END must stand alone, with no spaces around it
            """)
    void aFaultNamesItsLine(String text, String replacement, String message) {
        assertEquals(
                message,
                assertThrows(InputException.class, () -> parse(POND.replace(text, replacement)))
                        .getMessage());
    }

    @Test
    void anOldReplaysMapMayBreakTodaysRules() {
        GameMap map = MapParser.parseEmbedded("""
                  # from an old editor
                MAP 3 2
                ROUNDS 100
                TILE 0 0 9 2
                EDGE 0 2 1
                EDGE 9 2 1
                EDGE 9 2 2
                EDGE 16 2 2
                EDGE 1 5 -1
                SNAKE_COUNT 2
                SNAKE 7 2 0 0 2 1
                SNAKE 7 2 0 0 1 0
                """.getBytes(UTF_8));
        assertEquals(1, map.terrain().edge(map.torus().tile(1, 1), Direction.N));
        assertEquals(0, map.terrain().next(map.torus().tile(1, 0), Direction.S));
        assertEquals(2, new Board(map, Timetable.seeded(map, 1)).unitCount(Team.B));
    }

    @Test
    void anOldReplaysDragonStillNeedsABodyOnTheBoard() {
        for (String dragon : new String[] {"1 0 0", "2 0 0 3 0"}) {
            byte[] text = ("MAP 3 2\nSNAKE 0 " + dragon).getBytes(UTF_8);
            assertThrows(InputException.class, () -> MapParser.parseEmbedded(text));
        }
    }

    private static GameMap parse(String text) {
        return MapParser.parse(text.getBytes(UTF_8));
    }
}
