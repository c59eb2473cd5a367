package fathom.bot.endgame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.search.Term;
import fathom.bot.sonar.Fact;
import fathom.bot.world.Contact;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import org.junit.jupiter.api.Test;

class EndgameTest {
    private static final String LONG = "e e e e e e e E o";
    private static final String PRECIOUS = "e e e e e e e e e e e E";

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
    void eachFeederHasARoundOfItsOwn() {
        Scene.Turn early =
                Scene.of('C').round(432).hear(Fact.QUEEN, 0, 1, 12, 5).see("c C");
        assertEquals(458, early.number("feedsInRound"));
        assertEquals(0, early.term(Direction.S, Term.FEED));
        assertEquals(
                436,
                Scene.of('E')
                        .round(432)
                        .hear(Fact.QUEEN, 0, 1, 12, 5)
                        .see("e E")
                        .number("feedsInRound"));
    }

    @Test
    void aLongDragonMovesByTheKernelLateOn() {
        Scene.Turn turn = Scene.of('E').round(300).see(PRECIOUS + " o o o");
        assertEquals("MOVE EEE queen kernel", turn.action() + " " + turn.decidingStage());
        assertEquals(
                "overrides", Scene.of('E').round(299).see(PRECIOUS + " o o o").decidingStage());
    }

    @Test
    void aCorneredKingLeavesByHisTail() {
        Scene.Turn turn = Scene.of('E').round(450).see("""
                . . . . . . . . . . . . . . . . .
                                    - - - - - -
                e e e e e e e e e e e E . . D d d
                                    - - - - - -
                . . . . . . . . . . . . . . . . .
                """);
        assertEquals("SPLIT 10 heir", turn.action() + " " + turn.reason());
        assertTrue(turn.says("SELF dragon 4, length 2"));
    }

    @Test
    void teammatesGiveALongKingRoomAndRamThoseWhoComeNear() {
        Scene.Turn near = Scene.of('C').round(320).hear(Fact.SELF, 4, 3, 0, 20).see("c C . E e e e");
        assertTrue(near.term(Direction.E, Term.QUEEN_BUBBLE) < 0);
        Scene.Turn guard = Scene.of('C').round(320).hear(Fact.SELF, 4, 2, 4, 20).see("c C D d");
        assertEquals("MOVE E guard", guard.action() + " " + guard.reason());
    }

    @Test
    void aShortDragonGoesForALongEnemyEvenInASmallTeam() {
        Scene.Turn turn = Scene.of('C').round(450).hear(Fact.EKING, 5, 1, 9, 15).see("c C");
        assertEquals("MOVE S usurp", turn.action() + " " + turn.reason());
    }

    @Test
    void aSecondLongDragonIsKeptUntilTheLastRounds() {
        assertEquals(
                0,
                Scene.of('E')
                        .round(440)
                        .hear(Fact.LONGEST, 8, 11, 12, 20)
                        .see(PRECIOUS)
                        .term(Direction.S, Term.FEED));
        assertTrue(Scene.of('E')
                        .round(470)
                        .hear(Fact.LONGEST, 8, 11, 12, 20)
                        .see(PRECIOUS)
                        .term(Direction.S, Term.FEED)
                > 0);
    }

    @Test
    void staleNewsOfAKingWhoHasSplitIsIgnored() {
        Scene heir = Scene.of('E').round(450);
        heir.hear(Fact.SELF, 8, 11, 12, 2).see(PRECIOUS);
        long stale = Fact.LONGEST.pack(new Contact().set(8, heir.tile(11, 12), 14, true, 449, 0));
        assertEquals("king", heir.hear(stale).see(PRECIOUS).word("role"));
    }

    @Test
    void doesNotFeedAQueenWhoIsSealedIn() {
        Scene.Turn turn =
                Scene.of('C').round(440).hear(Fact.LONGEST, 8, 1, 12, 9).see("""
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

    @Test
    void aFeederWaitsWhileThreeAreAheadOfIt() {
        String position = """
                c C . E e . .
                . . . G g . .
                . . . I i . .
                """;
        assertEquals(
                0,
                Scene.of('C')
                        .round(470)
                        .hear(Fact.QUEEN, 0, 6, 1, 5)
                        .see(position)
                        .term(Direction.E, Term.FEED));
        assertTrue(
                Scene.of('C').round(470).hear(Fact.QUEEN, 0, 6, 1, 5).see("c C").term(Direction.E, Term.FEED) > 0);
    }
}
