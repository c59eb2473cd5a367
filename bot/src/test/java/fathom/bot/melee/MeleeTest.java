package fathom.bot.melee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.sonar.Fact;
import org.junit.jupiter.api.Test;

class MeleeTest {
    private static final String PREY = """
            . . . . . .
            c C D d d .
            . . . . . .
            """;

    @Test
    void tradesUpButNotWhenTheTeamIsNearlyGone() {
        Scene.Turn turn = Scene.of('C').see(PREY);
        assertEquals("MOVE E trade melee", said(turn) + " " + turn.decidingStage());
        assertNotEquals("MOVE E", Scene.of('C').units(2).see(PREY).action());
    }

    @Test
    void sprintsForATrade() {
        assertEquals("MOVE EE", Scene.of('C').see("""
                . . . . > v
                c c C . D <
                """).action());
    }

    @Test
    void takesAnEvenTradeOnlyWhereTeammatesWouldGetTheDrops() {
        String position = """
                . . X x .
                . . . . .
                c C D d .
                . . . . .
                . . Y y .
                """;
        assertEquals("MOVE E trade", said(Scene.of('C').see(with(position, 'E', 'G'))));
        assertNotEquals("trade", Scene.of('C').see(with(position, 'F', 'H')).reason());
    }

    @Test
    void theRaceForAPearlFollowsTheOrderOfTurns() {
        // Both are one step from the pearl, and the next id up moves first.
        String position = """
                . . . c C . .
                . . . . . . .
                . x X o Y y .
                """;
        Scene.Turn ours = Scene.of('C').see(with(position, 'E', 'F'));
        Scene.Turn theirs = Scene.of('C').see(with(position, 'G', 'F'));
        assertTrue(ours.melee("MOVE N", "our pearls") > 0 && ours.melee("MOVE N", "their pearls") == 0);
        assertTrue(theirs.melee("MOVE N", "our pearls") == 0 && theirs.melee("MOVE N", "their pearls") < 0);
    }

    @Test
    void keepsOutOfReachOfAShorterEnemy() {
        Scene.Turn turn = Scene.of('E').units(63).see("""
                e e e e E o D
                . . . . . . d
                """);
        assertTrue(turn.melee("MOVE E", "their trade") < -1);
        assertNotEquals("MOVE E", turn.action());
    }

    @Test
    void fearsASprintThatPearlsPayForButNotOneThatCannotBeAimed() {
        assertTrue(Scene.of('C').see("""
                c c C . . .
                . . . o o .
                . . . . o D
                . . . . . d
                """).melee("MOVE E", "in reach") < 0);
        Scene.Turn turn = Scene.of('C').units(63).see("""
                . . . . . o o o o o
                . . . . . o C o o D
                . . c c c c c . . d
                """);
        assertTrue(turn.melee("MOVE E", "in reach") < 0);
        assertEquals(0, turn.melee("MOVE W", "in reach"));
    }

    @Test
    void kelpShieldsALanding() {
        assertEquals(0, Scene.of('C').see("c c C .|D d").melee("MOVE E", "in reach"));
        assertTrue(Scene.of('C').see("c c C . D d").melee("MOVE E", "in reach") < 0);
    }

    @Test
    void paysForAStepToTakeAPearlThatAnEnemyWouldGet() {
        assertEquals("MOVE EE snatch", said(Scene.of('C').round(20).units(2).see("""
                . . . . . B b .
                . c c C . o . .
                """)));
    }

    @Test
    void anEnemyNearOurQueenIsWorthALongerDragon() {
        String position = "c c C . D d";
        assertNotEquals("MOVE EE", Scene.of('C').units(30).see(position).action());
        assertEquals(
                "MOVE EE guard",
                said(Scene.of('C').units(30).hear(Fact.QUEEN, 0, 4, 5, 6).see(position)));
    }

    private static String with(String position, char x, char y) {
        return position.replace('X', x)
                .replace('x', Character.toLowerCase(x))
                .replace('Y', y)
                .replace('y', Character.toLowerCase(y));
    }

    private static String said(Scene.Turn turn) {
        return turn.action() + " " + turn.reason();
    }
}
