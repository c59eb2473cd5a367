package fathom.bot.queen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.search.Term;
import fathom.bot.sonar.Fact;
import fathom.bot.weights.Param;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueenTest {
    @Test
    void openWaterIsTheFirstTier() {
        Scene.Turn turn = Scene.of('A').see("a A");
        assertEquals(1, turn.number("tier"));
        assertEquals("queen kernel", turn.decidingStage());
        assertEquals(Scale.TIER, turn.choice("landing").scale().name());
    }

    @Test
    void refusesAPearlWithinAnEnemysReach() {
        Scene.Turn turn = Scene.of('A').see("""
                . . . . . .
                a A o D . .
                . . . d . .
                """);
        assertEquals(5, turn.tier("MOVE E"));
        assertEquals(2, turn.tier("MOVE N"));
        assertEquals("MOVE N", turn.action());
        assertEquals(List.of("head of dragon 3 (3,1)"), turn.marks("threat"));
        assertEquals(0, turn.layer("basic margin", 2, 1));
    }

    @Test
    void aPearlLengthensAnEnemysReach() {
        String position = """
                . . . . . .
                . a A . . .
                . . . %s D .
                . . . . d .
                """;
        assertTrue(Scene.of('A').see(position.formatted(".")).tier("MOVE S") <= 3);
        assertEquals(5, Scene.of('A').see(position.formatted("o")).tier("MOVE S"));
    }

    @Test
    void aTailIsAThreatBecauseAChildMovesAtOnce() {
        Scene.Turn turn = Scene.of('A').see("""
                . . . . . . .
                . . a A . d .
                . . . . . d .
                . . . . . d .
                . . . . .|D|.
                """);
        assertTrue(turn.marks("threat").contains("tail of dragon 3 (5,1)"));
        assertEquals(5, turn.tier("MOVE E"));
    }

    @Test
    void aHeardEnemyAndAPortalCountAgainstALanding() {
        assertEquals(5, Scene.of('A').hear(Fact.ENEMY, 3, 5, 0, 4).see("a A").tier("MOVE E"));
        Scene.Turn turn = Scene.of('A').see("a A .7. . . . . . . . .7.");
        assertEquals(3, turn.tier("MOVE E"));
        assertTrue(turn.landing("MOVE E").terms().stream()
                .anyMatch(term -> term.name().equals("portal") && term.number() < 0));
    }

    @Test
    void herOwnBodyShieldsHerInACorridor() {
        assertTrue(Scene.of('A').see("""
                . . . . . . . . . .
                - - - - - -
                d d D a A . . . . .
                - - - - - -
                . . . . . . . . . .
                """).number("tier") <= 3);
    }

    @Test
    void paysForAStepWhenNoFreeOneIsSafe() {
        Scene.Turn turn = Scene.of('A').see("""
                . . . . . . .
                        -
                . a a a A . .
                        -
                . . . . . D|.
                . . . . . d .
                """);
        assertEquals(4, turn.number("tier"));
        assertEquals(2, ((Action.Move) turn.reply().action()).steps());
    }

    @Test
    void holdsStillByASplitWhenBoxedIn() {
        Scene.Turn turn = Scene.of('A').see("""
                . . . . . . . .
                          -
                a a a a a A c .
                          -
                . . . . . . C .
                """);
        assertEquals("SPLIT 2", turn.action());
        assertEquals(4, turn.number("tier"));
    }

    @Test
    void prefersAPossibleStrikeToACertainOne() {
        Scene.Turn turn = Scene.of('A').see("""
                . . . . . . . . .
                . . . . F f f f .
                . . . . . . . . .
                . a A|. . . . . .
                . . . D d . . . .
                """);
        assertEquals(5, turn.number("tier"));
        assertEquals("MOVE N", turn.action());
    }

    @Test
    void withNoLandingTheTierIsSix() {
        assertEquals(6, Scene.of('A').see("""
                . . .
                  -
                a A|.
                  -
                . . .
                """).number("tier"));
    }

    @Test
    void theFiltersDropLanesAndCorridors() {
        String position = """
                . . . . .
                    - -
                a A o o%s.
                    - -
                . . . . .
                """;
        assertTrue(Scene.of('A')
                .see(position.formatted("|"))
                .landing("MOVE E")
                .veto()
                .startsWith("NODEAD"));
        assertTrue(Scene.of('A')
                .round(50)
                .units(18)
                .see(position.formatted(" "))
                .landing("MOVE E")
                .veto()
                .startsWith("BREATHE"));
    }

    @Test
    void pennedInForTwoTurnsSheTakesTheLandingWithMostAir() {
        String position = """
                . . . . . . . . . . .
                - - - - - - - -
                a a a a A . . .|. . .
                - - - - - -
                . . . . . .|. .|. . .
                            - -
                . . . . . . . . . . .
                """;
        Scene scene = Scene.of('A').units(63);
        assertNull(scene.see(position).landing("MOVE E").veto());
        Scene.Turn turn = scene.see(position);
        assertTrue(turn.landing("MOVE E").veto().startsWith("BREATHE: she is penned in"));
        assertNull(turn.landing("MOVE EE").veto());
    }

    @Test
    void inALargeTeamSheSheltersBehindHerTeammates() {
        String position = """
                . . . . .
                . a A . .
                . . . . .
                """;
        Scene.Turn turn = Scene.of('A')
                .units(40)
                .hear(Fact.ENEMY, 3, 9, 1, 2)
                .hear(Fact.SELF, 4, 2, 6, 2)
                .see(position);
        assertEquals("MOVE S", turn.action());
        assertEquals(
                "MOVE N",
                Scene.of('A')
                        .units(40)
                        .hear(Fact.ENEMY, 3, 9, 1, 2)
                        .hear(Fact.SELF, 4, 2, 26, 2)
                        .see(position)
                        .action());
    }

    @Test
    void anEnemyCannotAimAtALandingThatItCannotSee() {
        Scene.Turn turn = Scene.of('A').see("""
                . . . . d d d
                . . . . . . d
                . . . A . . D
                . . . a . . .
                """);
        assertEquals(5, turn.tier("MOVE N"));
        assertTrue(turn.tier("MOVE W") <= 3);
    }

    @Test
    void aLongQueenStaysOutOfACoveThatIsTooSmallForHer() {
        Scene.Turn turn = Scene.of('A').units(63).see("""
                . . . . . . . . . . . . . . . . . . . . . . .
                                                      - - -
                . . . . . . . . . . . . . . . . . . .|. . .|.
                . . . . . . . . . . . . . . . . . . .|. . .|.
                a a a a a a a a a a a a a a a a a a A o o o|.
                . . . . . . . . . . . . . . . . . . .|. . .|.
                . . . . . . . . . . . . . . . . . . .|. . .|.
                                                      - - -
                . . . . . . . . . . . . . . . . . . . . . . .
                """);
        assertEquals(5, turn.tier("MOVE E"));
    }

    @Test
    void withinATierSheKeepsAwayAndOtherwiseEats() {
        String position = """
                . . .
                a A .
                . o .
                """;
        assertEquals("MOVE S", Scene.of('A').see(position).action());
        assertEquals(
                "MOVE N",
                Scene.of('A')
                        .hear(Fact.ENEMY, 3, 2, 6, 2)
                        .see(position.replace('o', '.'))
                        .action());
    }

    @Test
    void sheShunsTheEdgeOfTheFogAndBacksOffFromTheFront() {
        Candidate far = Scene.of('A').units(63).see("a a a a A").landing("MOVE EE");
        assertTrue(far.terms().stream().anyMatch(term -> term.name().equals("exposure") && term.number() < 0));
        Scene.Turn turn = Scene.of('A').hear(Fact.ENEMY, 3, 1, 12, 2).see("a A");
        assertTrue(turn.term(Direction.N, Term.RETREAT) > 0 && turn.term(Direction.S, Term.RETREAT) < 0);
    }

    @Test
    void aChasedQueenDoesNotRunIntoACorner() {
        Scene.Turn turn = Scene.of('A').see("""
                . . . . . . . .
                - - - - - - - -
                . . . . . . . .|.
                . . . . . . . .|.
                . d D . a A . .|.
                . . . . . . . . .
                """);
        assertEquals(3, turn.tier("MOVE N"));
        assertNotEquals("MOVE N", turn.action());
    }

    @Test
    void whileTheTeamIsSmallSheTakesAPearlInAnySafeTier() {
        String position = """
                . . . .
                    -
                a A o|.
                . . . .
                """;
        assertEquals("MOVE E", Scene.of('A').units(2).see(position).action());
        assertNotEquals(
                "MOVE E",
                Scene.of('A')
                        .round(50)
                        .units(18)
                        .with(Param.BOLD_SLACK, 10)
                        .see(position)
                        .action());
    }

    @Test
    void splitsOnlyWhileSafeAndWhileTheTeamIsSmall() {
        assertEquals("SPLIT 2", Scene.of('A').units(2).see("a a a A").action());
        assertInstanceOf(
                Action.Move.class,
                Scene.of('A').units(63).see("a a a A").reply().action());
        assertInstanceOf(
                Action.Move.class,
                Scene.of('A').units(2).see("a a a A . D d d").reply().action());
    }

    @Test
    void closesAPortalThatLandsOutOfView() {
        Scene scene = Scene.of('A');
        scene.see(". . . . . . . . . . a A .7. . . . . . . . . .7.");
        Scene.Turn turn = scene.see(". . . . . . . . . . . . .7. . . . . . . . a A7.");
        assertTrue(turn.marks("closed portal").contains("its landing is out of view (23,0)"));
        assertEquals("the portal is closed", turn.step(Direction.E).veto());
    }

    @Test
    void teammatesPreferAPearlOutsideHerBubble() {
        Scene.Turn turn = Scene.of('C').with(Param.BUBBLE, 6).see("""
                . o . . .
                c C o A a
                """);
        assertEquals("MOVE N", turn.action());
        assertTrue(turn.term(Direction.E, Term.QUEEN_BUBBLE) < 0);
    }

    @Test
    void teammatesLeaveHerLastSideAndHerRoom() {
        assertEquals(
                "the queen's last free side",
                Scene.of('C').see("""
                . . . . .
                      -
                c C o A a
                      -
                . . . . .
                """).step(Direction.E).veto());
        assertTrue(Scene.of('C').see("""
                . . . . . .
                      - -
                c C o . A a
                      - -
                . . . . . .
                """).term(Direction.E, Term.QUEEN_ROOM) < 0);
    }

    @Test
    void aTeammateDiesRatherThanBoxHerIn() {
        Scene.Turn turn = Scene.of('C').see("""
                . . . . . . . .
                - - - - - - - -
                . c C . . A a .
                - - - - - - - -
                . . . . . . . .
                """);
        assertEquals("MOVE W make way", turn.action() + " " + turn.reason());
    }

    @Test
    void fogThatATeammateWatchesCountsLess() {
        assertTrue(exposure("a A . . C c") > exposure("a A . . c C"));
    }

    @Test
    void withNoSafeLandingSheTakesOneFromWhichSheCanMoveAgain() {
        Scene.Turn turn = Scene.of('A').see("""
                . . . . . .
                    -
                . .|.|. . .
                . a A . . .
                . . . . D d
                . . . . . d
                """);
        assertEquals(5, turn.number("tier"));
        assertNotEquals("MOVE N", turn.action());
    }

    private static double exposure(String position) {
        return Scene.of('A').units(40).see(position).landing("MOVE E").terms().stream()
                .filter(term -> term.name().equals("exposure"))
                .mapToDouble(Value.Numeric::number)
                .sum();
    }
}
