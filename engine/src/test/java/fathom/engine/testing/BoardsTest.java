package fathom.engine.testing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Direction;
import fathom.engine.api.Team;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import org.junit.jupiter.api.Test;

class BoardsTest {
    @Test
    void readsEveryKindOfMark() {
        Boards drawn = Boards.parse("""
                a a A o|. . .
                    -   7
                . 3 . . . B b
                        7
                . . . . . > ^
                """).round(40);
        Board board = drawn.board();
        Terrain terrain = drawn.map().terrain();
        assertArrayEquals(new int[] {2, 1, 0}, board.dragon(0).body());
        assertArrayEquals(new int[] {12, 13, 20, 19}, board.dragon(1).body());
        assertTrue(board.hasPearl(drawn.tile(3, 0)));
        assertEquals(3, board.countdown(drawn.tile(1, 1)));
        assertEquals(Terrain.BLOCKED, terrain.next(drawn.tile(3, 0), Direction.E));
        assertEquals(Terrain.BLOCKED, terrain.next(drawn.tile(2, 0), Direction.S));
        assertEquals(drawn.tile(4, 2), terrain.next(drawn.tile(4, 0), Direction.S));
        assertEquals(40, drawn.observation('B').round());
    }

    @Test
    void aLetterLeftOutIsADeadDragon() {
        Board board = Boards.parse("c C . D d").board();
        assertFalse(board.isAlive(0) || board.isAlive(1));
        assertEquals(Team.B, board.dragon(3).team());
        assertEquals(1, board.unitCount(Team.A));
    }

    @Test
    void refusesABodyThatReadsTwoWays() {
        assertThrows(IllegalArgumentException.class, Boards.parse("A a\na a")::board);
    }
}
