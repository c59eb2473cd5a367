package fathom.bot.endgame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.search.Term;
import fathom.bot.sonar.Fact;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import org.junit.jupiter.api.Test;

class EndgameTest {
    private static final String LONG = "e e e e e e e E o";

    @Test
    void theLongestBecomesKingAndStopsSplitting() {
        Scene.Turn king = Scene.of('E').round(200).see(LONG);
        assertEquals("king", king.word("role"));
        assertInstanceOf(Action.Move.class, king.reply().action());
        assertEquals("SPLIT 4", Scene.of('E').round(199).see(LONG).action());
        assertEquals(
                "SPLIT 4",
                Scene.of('E')
                        .round(200)
                        .hear(Fact.LONGEST, 8, 15, 15, 9)
                        .see(LONG)
                        .action());
    }

    @Test
    void teammatesLeaveTheKingsPearlsAndSpace() {
        Scene.Turn turn = Scene.of('C').round(210).hear(Fact.SELF, 4, 4, 0, 9).see("c C o . E e e e e e e e e");
        assertNotEquals("MOVE E", turn.action());
        assertTrue(turn.term(Direction.E, Term.KING_SPACE) < 0);
    }

    @Test
    void theReserveEatsDoubleAndItsFeedersDoNotEatNearIt() {
        double king = Scene.of('E').round(299).see(LONG).term(Direction.E, Term.EAT);
        assertEquals(2 * king, Scene.of('E').round(300).see(LONG).term(Direction.E, Term.EAT));
        Scene.Turn feeder =
                Scene.of('C').round(300).hear(Fact.LONGEST, 8, 5, 0, 9).see("c C o");
        assertEquals(8, feeder.number("feederOf"));
        assertEquals(0, feeder.term(Direction.E, Term.EAT));
    }

    @Test
    void aBigArmyHuntsLate() {
        assertEquals(
                "late hunt",
                Scene.of('C')
                        .round(310)
                        .units(50)
                        .hear(Fact.ENEMY, 3, 1, 12, 2)
                        .see("c C")
                        .reason());
        assertNotEquals(
                "late hunt",
                Scene.of('C')
                        .round(310)
                        .hear(Fact.ENEMY, 3, 1, 12, 2)
                        .see("c C")
                        .reason());
    }

    @Test
    void aLongDragonWaitsLongerBeforeReversingLateOn() {
        String position = """
                . . . . . . . . . . . . . .
                                    - - -
                . . . . . . . . . .|. . .|.
                                  -
                e e e e e e e e e E . . .|.
                                  - - - -
                . . . . . . . . . . . . . .
                """;
        assertEquals(
                "SPLIT 8",
                Scene.of('E')
                        .units(62)
                        .round(349)
                        .hear(Fact.LONGEST, 8, 20, 20, 30)
                        .see(position)
                        .action());
        assertEquals(
                "MOVE E",
                Scene.of('E')
                        .units(62)
                        .round(350)
                        .hear(Fact.LONGEST, 8, 20, 20, 30)
                        .see(position)
                        .action());
    }

    @Test
    void walksToTheQueenAndDiesBesideHer() {
        Scene.Turn far = Scene.of('C').round(450).hear(Fact.QUEEN, 0, 1, 12, 5).see("c C");
        assertEquals("MOVE S feed", far.action() + " " + far.reason());
        Scene.Turn near = Scene.of('C').round(450).see("c C . A a");
        assertEquals("MOVE W feed", near.action() + " " + near.reason());
        assertNotEquals("MOVE W", Scene.of('C').round(250).see("c C . A a").action());
    }

    @Test
    void doesNotFeedAQueenWhoIsSealedIn() {
        Scene.Turn turn =
                Scene.of('C').round(420).hear(Fact.LONGEST, 8, 1, 12, 9).see("""
                . . . . . .
                      - -
                . c C|A a|.
                . . .|. .|.
                      - -
                . . . . . .
                """);
        assertEquals(8, turn.number("feederOf"));
        assertTrue(turn.says("QUEEN cell of dragon 0"));
    }

    @Test
    void waitsWhileDropsLieUneaten() {
        assertNotEquals("MOVE W", Scene.of('C').round(450).see("""
                . . o o o
                c C . A a
                . . o o o
                """).action());
    }

    @Test
    void feedsTheKingWhenOurQueenIsDead() {
        Scene.Turn turn = Scene.of('C').round(450).hear(Fact.QUEEN, 0, 9, 9, 0).see("c C E e e e");
        assertEquals(4, turn.number("feederOf"));
    }
}
