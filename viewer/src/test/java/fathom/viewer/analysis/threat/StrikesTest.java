package fathom.viewer.analysis.threat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.rules.Board;
import fathom.engine.testing.Boards;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

/** In each position, the question is whether A can hit B. */
class StrikesTest {
    private static final String NONE = "none";

    @Test
    void aDragonOfTwoHasOneStep() {
        assertEquals("[MOVE E]", strike("a A B b"));
        assertEquals(NONE, strike("a A . B b"));
    }

    @Test
    void paidStepsGoOnUntilTwoSegmentsAreLeft() {
        assertEquals("[MOVE EEE]", strike("a a a A . . B b"));
        assertEquals(NONE, strike("a a a A . . . B b"));
    }

    @Test
    void theFifthSegmentBringsASecondFreeStep() {
        assertEquals("[MOVE EEEEE]", strike("a a a a A . . . . B b"));
        assertEquals(NONE, strike("a a a a A . . . . . B b"));
    }

    @Test
    void pearlsPayForSteps() {
        assertEquals("[MOVE EEEE]", strike("a A o o o B b"));
        assertEquals(NONE, strike("a A o o . B b"));
    }

    @Test
    void aPearlCannotPayForTheStepThatReachesIt() {
        assertEquals(NONE, strike("a A . o B b"));
    }

    @Test
    void aLongerWayOverPearlsCanBeTheOnlyOne() {
        assertEquals("[MOVE SEEEN]", strike("""
                a A . . B b
                . o o o o .
                """));
    }

    @Test
    void kelpAndBodiesAreInTheWay() {
        assertEquals(NONE, strike("a a A|B b"));
        assertEquals(NONE, strike("""
                a a A c B b
                . . . C . .
                """));
    }

    @Test
    void stepsWrapAndPassPortals() {
        assertEquals("[MOVE W]", strike(Boards.parse("A a . . . b B")));
        assertEquals("[MOVE EE]", strike("""
                a a A1. . . . .
                . . . . . . . .
                . . . . .1. B b
                """));
    }

    @Test
    void theTailFreesItsTileAfterOneStepAndNotBefore() {
        String ring = """
                v < < < . .
                  - -   - -
                > A . ^ B b
                - - - - -
                """;
        assertEquals("[MOVE EEE]", strike(open(ring).unitLimit(1)));
        assertEquals(NONE, strike(open("""
                v < < . .
                  -   - -
                > A ^ B b
                - - - -
                """).unitLimit(1)));
    }

    @Test
    void stepsMayBeWastedToWaitForTheTail() {
        String pocket = """
                v < < < < . .
                v . . . ^ . .
                > A . . ^ B b
                - - - -   -
                . . . . ^ . .
                . . . . ^ . .
                """;
        assertEquals("[MOVE ENESEE]", strike(open(pocket).unitLimit(1)));
        assertEquals(NONE, strike(open(pocket.replace("v . . . ^", "v .|.|. ^")).unitLimit(1)));
    }

    @Test
    void aChildStrikesFromTheTail() {
        assertEquals("[SPLIT 2, MOVE E]", strike(open("A a a a B b").unitLimit(2)));
        assertEquals(NONE, strike(open("A a a a B b").unitLimit(1)));
    }

    @Test
    void aGrandchildStrikesFromTheMiddle() {
        String middle = """
                - - - - - -
                A a a a a a|
                - -   - - -
                . .|B|. . .
                . . b . . .
                """;
        assertEquals("[SPLIT 4, SPLIT 2, MOVE S]", strike(open(middle).unitLimit(3)));
        assertEquals(NONE, strike(open(middle).unitLimit(2)));
    }

    @Test
    void aThirdSplitReachesWhereTwoCannot() {
        String late = """
                - - - - - - - -
                A a a a a a a a|
                - - - - -   - -
                . . . . .|B|. .
                . . . . . b . .
                """;
        assertEquals("[SPLIT 6, SPLIT 4, SPLIT 2, MOVE S]", strike(open(late).unitLimit(4)));
        assertEquals(NONE, strike(open(late).unitLimit(3)));
    }

    @Test
    void friendsAreVictimsOnlyWhenAskedFor() {
        Board board = open("a A C c . . . . B b").board();
        assertTrue(Strikes.of(board).isClear());
        assertEquals(
                List.of(2, 0),
                Strikes.withFriends(board).found().stream()
                        .map(Strike::attacker)
                        .toList());
    }

    @Test
    void anInterruptStopsTheSearch() {
        Board board = open("a A B b").board();
        assertFalse(Strikes.of(board).isClear());
        Thread.currentThread().interrupt();
        try {
            assertThrows(CancellationException.class, () -> Strikes.of(board));
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    private static Boards open(String drawing) {
        return Boards.parse(drawing).size(40, 40);
    }

    private static String strike(String drawing) {
        return strike(open(drawing));
    }

    private static String strike(Boards drawn) {
        Board board = drawn.board();
        Strikes strikes = Strikes.on(board, 1);
        assertEquals(List.of(), strikes.undecided());
        strikes.found().forEach(strike -> Witnesses.assertKills(board, strike, "drawn"));
        assertEquals(
                BruteForce.victims(board, 0).contains(1),
                strikes.found().stream().anyMatch(strike -> strike.attacker() == 0));
        return strikes.found().stream()
                .filter(strike -> strike.attacker() == 0)
                .map(strike -> strike.actions().toString())
                .findAny()
                .orElse(NONE);
    }
}
