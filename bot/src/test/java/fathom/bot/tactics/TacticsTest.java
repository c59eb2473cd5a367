package fathom.bot.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.search.Term;
import fathom.bot.sonar.Fact;
import fathom.bot.world.Contact;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.trace.Message;
import org.junit.jupiter.api.Test;

class TacticsTest {
    @Test
    void ramsTheirQueenUnseenOnlyOnNewsFromThisRound() {
        String position = "c c c c c C";
        assertEquals(
                "MOVE EEEEE kill queen",
                said(Scene.of('C').units(40).hear(Fact.ENEMY, 1, 10, 0, 3).see(position)));
        Scene stale = Scene.of('C').units(40);
        stale.hear(Fact.ENEMY.pack(new Contact().set(1, stale.tile(10, 0), 3, true, 129, 0)));
        assertNotEquals("kill queen", stale.see(position).reason());
    }

    @Test
    void whoeverSeesTheirQueenSaysSoOnEveryRay() {
        Scene.Turn turn = Scene.of('C').units(40).see("c C . . B b");
        assertEquals(
                4,
                turn.trace().all(Message.Sent.class).stream()
                        .filter(ray -> ray.meaning().startsWith("ENEMY dragon 1"))
                        .count());
    }

    @Test
    void splitsToStrikeTheirQueenFromTheTail() {
        assertEquals("SPLIT 2 ambush", said(Scene.of('C').units(40).see("""
                . . . . . . .
                - - - - - - -
                c c c C . . .
                  - - - - - -
                B b . . . . .
                """)));
    }

    @Test
    void keepsAwayFromAnEnemyThatWasHeardOf() {
        assertTrue(Scene.of('C').hear(Fact.ENEMY, 3, 5, 0, 2).see("c C").term(Direction.E, Term.HEARD_RISK) < 0);
    }

    @Test
    void aLargeTeamMustersAtTheFrontAndASmallOneForages() {
        assertEquals(
                "MOVE S muster",
                said(Scene.of('C').units(50).hear(Fact.ENEMY, 3, 1, 12, 2).see("c C")));
        assertNotEquals(
                "muster", Scene.of('C').hear(Fact.ENEMY, 3, 1, 12, 2).see("c C").reason());
    }

    @Test
    void rolesFollowLengthRoundAndUnits() {
        assertEquals("swarm", Scene.of('E').see("e E").word("role"));
        assertEquals("grower", Scene.of('E').units(63).see("e e e e e E").word("role"));
        assertEquals("yes", Scene.of('E').units(4).see("e E").word("survivalMode"));
    }

    @Test
    void aCrowdDisperses() {
        String crowd = """
                c C . . . .
                e E . . . .
                g G . . . .
                i I . M . .
                k K . m . .
                """;
        Scene.Turn last = Scene.of('M').see(crowd);
        assertEquals("MOVE E", last.action());
        assertTrue(last.term(Direction.W, Term.CROWD) < last.term(Direction.E, Term.CROWD));
    }

    @Test
    void killsTheQueenThroughPaidStepsAndPearls() {
        assertEquals(
                "MOVE EEE", Scene.of('C').units(20).see("c c c c c C . . B b").action());
        assertEquals("MOVE EEE", Scene.of('C').see("c C o o B b").action());
        assertNotEquals("kill queen", Scene.of('C').see("c C . o B b").reason());
    }

    @Test
    void sparesTheQueenWhileTheOpeningRaceNeedsItsLife() {
        String position = "c C o o B b";
        assertNotEquals(
                "kill queen", Scene.of('C').round(20).units(3).see(position).reason());
        assertEquals(
                "kill queen", Scene.of('C').round(150).units(3).see(position).reason());
        assertNotEquals(
                "kill queen", Scene.of('C').round(150).units(1).see(position).reason());
    }

    @Test
    void runsNoErrandAmongPearls() {
        String position = """
                . o . . .
                c C . . o
                """;
        Scene.Turn hunter = Scene.of('C').hear(Fact.ENEMY, 1, 1, 12, 3).see(position);
        assertEquals(0, hunter.term(Direction.S, Term.REGICIDE));
        Scene.Turn guard = Scene.of('C')
                .hear(Fact.SELF, 0, 4, 6, 3)
                .hear(Fact.ENEMY, 3, 1, 6, 2)
                .see(position);
        assertEquals(0, guard.term(Direction.S, Term.GUARD));
    }

    @Test
    void pursuesAQueenOutOfReach() {
        Scene.Turn turn = Scene.of('C').see("""
                c c c c C . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . B b
                """);
        assertEquals("pursue", turn.reason());
        assertEquals(2, ((Action.Move) turn.reply().action()).steps());
    }

    @Test
    void huntsAQueenThatWasHeardOfUntilHerTomb() {
        Scene scene = Scene.of('C');
        Scene.Turn turn = scene.hear(Fact.ENEMY, 1, 1, 12, 3).see("c C");
        assertEquals("MOVE S regicide", turn.action() + " " + turn.reason());
        assertNotEquals(
                "regicide", scene.hear(Fact.ENEMY, 1, 1, 12, 0).see("c C").reason());
    }

    @Test
    void ramsAStrikerOrStandsInItsWay() {
        assertEquals("MOVE E guard", said(Scene.of('C').units(3).see("""
                . . . . .
                c C D d .
                . . A a .
                """)));
        assertEquals("MOVE S shield", said(Scene.of('C').units(3).see("""
                . c C . . .
                a A . D d d
                """)));
    }

    @Test
    void goesToMeetAnEnemyClosingOnOurQueen() {
        Scene.Turn turn = Scene.of('C')
                .units(30)
                .hear(Fact.SELF, 0, 4, 6, 3)
                .hear(Fact.ENEMY, 3, 1, 6, 2)
                .see("c C");
        assertEquals("MOVE S guard", said(turn));
    }

    @Test
    void aGrowerRamsOnlyAFarLongerEnemy() {
        String position = """
                . . . > > > v . .
                . . . ^ < < v . .
                c c c C D ^ v . .
                . . . . ^ < < . .
                """;
        assertEquals("MOVE E trade", said(Scene.of('C').units(63).see(position)));
        assertNotEquals("trade", Scene.of('C').units(63).see("""
                c c c C D .
                . d d d d .
                """).reason());
    }

    private static String said(Scene.Turn turn) {
        return turn.action() + " " + turn.reason();
    }
}
