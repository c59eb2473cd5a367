package fathom.bot.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.search.Term;
import fathom.bot.sonar.Fact;
import fathom.bot.weights.Param;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import org.junit.jupiter.api.Test;

class TacticsTest {
    private static final String PREY = """
            . . . . . .
            c C D d d .
            . . . . . .
            """;

    @Test
    void theTradeModelGivesItsWorkedExample() {
        assertEquals(1.41, Trades.worth(2, 3, 0, 0, 0, 1), 0.01);
    }

    @Test
    void rolesFollowLengthRoundAndUnits() {
        assertEquals("swarm", Scene.of('E').see("e E").word("role"));
        assertEquals("grower", Scene.of('E').units(63).see("e e e e e E").word("role"));
        assertEquals("yes", Scene.of('E').units(4).see("e E").word("survivalMode"));
    }

    @Test
    void tradesUpButNotWhenTheTeamIsNearlyGone() {
        assertEquals(
                "MOVE E trade",
                Scene.of('C').see(PREY).action() + " " + Scene.of('C').see(PREY).reason());
        assertNotEquals("MOVE E", Scene.of('C').units(3).see(PREY).action());
    }

    @Test
    void sprintsForATrade() {
        assertEquals("MOVE EE", Scene.of('C').see("""
                . . . . > v
                c c C . D <
                """).action());
    }

    @Test
    void keepsOutOfReachOfAShorterEnemy() {
        Scene.Turn turn = Scene.of('E').units(63).see("""
                e e e e E o D
                . . . . . . d
                """);
        assertTrue(turn.term(Direction.E, Term.STRIKE_RISK) < -3);
        assertNotEquals("MOVE E", turn.action());
        assertTrue(Scene.of('C').hear(Fact.ENEMY, 3, 5, 0, 2).see("c C").term(Direction.E, Term.HEARD_RISK) < 0);
    }

    @Test
    void theNearestAttacksAndTheNextSupports() {
        String position = """
                c C . . D .
                . . . . d .
                . e E . . .
                """;
        assertEquals("attacker", Scene.of('C').see(position).word("squad"));
        assertEquals("supporter", Scene.of('E').see(position).word("squad"));
    }

    @Test
    void aCrowdDispersesAndItsSixthMemberDetaches() {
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
        assertTrue(last.term(Direction.W, Term.DETACH) <= 0 && last.number("localTeam") == 2);
        assertTrue(Scene.of('M')
                        .see(crowd.replace("i I . M . .", "i I . . M .").replace("k K . m . .", "k K . . m ."))
                        .term(Direction.E, Term.DETACH)
                > 0);
    }

    @Test
    void aLeaderAnnouncesItsTeamAndOthersKeepOff() {
        assertTrue(Scene.of('C').round(310).see("c C . E e").says("TEAM of 2"));
        Scene.Turn turn = Scene.of('C').hear(Fact.TEAM, 8, 6, 0, 5).see("c C");
        assertTrue(turn.term(Direction.E, Term.OTHER_TEAM) < turn.term(Direction.N, Term.OTHER_TEAM));
    }

    @Test
    void killsTheQueenThroughPaidStepsAndPearls() {
        assertEquals("MOVE EEE", Scene.of('C').see("c c c c c C . . B b").action());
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
    void doesNotWastePearlsOnAMarginalSprint() {
        String position = """
                . . . . . . .
                c c C o o D .
                . . . d d d .
                """;
        assertNotEquals("trade", Scene.of('C').see(position).reason());
        assertEquals(
                "MOVE EEE trade", said(Scene.of('C').with(Param.TRADE_WASTE, 0).see(position)));
    }

    @Test
    void fearsASprintThatPearlsPayForButNotOneThatCannotBeAimed() {
        assertTrue(Scene.of('C').see("""
                c c C . . .
                . . . o o .
                . . . . o D
                . . . . . d
                """).term(Direction.E, Term.STRIKE_RISK) < 0);
        Scene.Turn turn = Scene.of('C').units(63).see("""
                . . . . . o o o o o
                . . . . . o C o o D
                . . c c c c c . . d
                """);
        assertTrue(turn.term(Direction.E, Term.STRIKE_RISK) < 0);
        assertEquals(0, turn.term(Direction.W, Term.STRIKE_RISK));
    }

    @Test
    void liesInWaitForALongerEnemyAndSnatchesItsPearl() {
        Scene.Turn turn = Scene.of('C').see("""
                c C . . D d
                . . . . . d
                """);
        assertTrue(turn.term(Direction.E, Term.AMBUSH) > 0 && turn.term(Direction.N, Term.AMBUSH) == 0);
        assertEquals("MOVE E", Scene.of('C').see("""
                . o . . . . .
                c C o . D d .
                . . . . . . .
                """).action());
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
