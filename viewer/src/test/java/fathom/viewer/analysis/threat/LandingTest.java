package fathom.viewer.analysis.threat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.rules.Board;
import fathom.engine.testing.Boards;
import java.util.List;
import org.junit.jupiter.api.Test;

class LandingTest {
    @Test
    void theDangerIsThatOfTheBoardAfterTheAction() {
        Board board = board("a A . . B b b");
        assertEquals("safe; open to N, E and S; room 10 or more", ThreatText.describe(Danger.of(board, 0)));
        assertEquals("threatened by dragon 1; open to N, E and S; room 10 or more", after(board, "E"));
        assertEquals(1, board.dragon(0).head());
        assertEquals(
                2, Landing.boardAfter(board, 0, new Action.Move("E")).dragon(0).head());
    }

    @Test
    void aPearlThatSheEatsPaysForNobodyElse() {
        Board board = board("""
                a A o o B b
                . . . . . .
                """);
        assertEquals(DangerLevel.THREATENED, Danger.of(board, 0).level());
        assertEquals(
                DangerLevel.SAFE, Landing.of(board, 0, new Action.Move("ES")).level());
    }

    @Test
    void aFatalActionSaysWhy() {
        Board board = board("""
                a A .|. .
                . c C B b
                """);
        assertEquals("fatal: step 1 hits its own body at (0,0)", after(board, "W"));
        assertEquals("fatal: step 1 hits dragon 2 at (1,1)", after(board, "S"));
        assertEquals("fatal: it can't pay for step 2", after(board, "EN"));
        assertEquals(
                "fatal: it can't split 2 segments off a length of 2",
                ThreatText.describe(Landing.of(board, 0, new Action.Split(2))));
        assertEquals("fatal: it gives no valid action", ThreatText.describe(Landing.of(board, 0, Action.SUICIDE)));
        board.setPearl(2, true);
        assertEquals("fatal: step 2 hits the kelp E of (2,0)", after(board, "EE"));
        assertEquals("fatal: step 2 hits the head of dragon 2 at (2,1), and both die", after(board, "ES"));
    }

    @Test
    void aDeadEndCornersAndThenBoxesIn() {
        Board board = board("""
                - - - - - -
                a A . . . c
                - - - - -
                . . . . . C . . . B b
                """);
        assertEquals("cornered; open to E; room 2, walled in by dragon 2; stuck after 2 steps", after(board, "E"));
        for (int tile = 2; tile < 5; tile++) {
            board.setPearl(tile, true);
        }
        assertEquals("boxed in; no exit; E blocked by dragon 2; room 0", after(board, "EEE"));
    }

    @Test
    void followingItsTailRoundASmallRoomIsSafe() {
        Danger danger = Danger.of(board("""
                . . . . . . . .
                  - -
                .|> v|. . . B b
                .|. A|. . . . .
                  - -
                """), 0);
        assertEquals("one exit; open to W; room 1", ThreatText.describe(danger));
    }

    @Test
    void eachLandingHasItsCheapestAction() {
        Moves moves = Moves.of(board("""
                - - - - - - - - -
                a a a A . . . . . . . B b
                - - - - - - - - -
                """), 0);
        assertEquals(
                List.of(
                        new Moves.Option(3, new Action.Split(2), 0),
                        new Moves.Option(4, new Action.Move("E"), 0),
                        new Moves.Option(5, new Action.Move("EE"), 1),
                        new Moves.Option(6, new Action.Move("EEE"), 2)),
                moves.options());
        assertTrue(moves.complete());
    }

    @Test
    void aLongDragonGetsItsNearestLandings() {
        Moves moves = Moves.of(board("a ".repeat(24) + "A . . B b"), 0);
        assertEquals(Moves.MOST_TILES, moves.options().size());
        assertFalse(moves.complete());
    }

    private static Board board(String drawing) {
        return Boards.parse(drawing).size(40, 40).board();
    }

    private static String after(Board board, String steps) {
        return ThreatText.describe(Landing.of(board, 0, new Action.Move(steps)));
    }
}
