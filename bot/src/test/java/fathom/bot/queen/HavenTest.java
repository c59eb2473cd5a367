package fathom.bot.queen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.search.Term;
import fathom.bot.sonar.Fact;
import fathom.engine.api.Direction;
import java.util.List;
import org.junit.jupiter.api.Test;

class HavenTest {
    private static final String QUEEN = "a a A";

    @Test
    void sheMakesForTeammatesAwayFromTheEnemy() {
        Scene scene = Scene.of('A').units(40).hear(Fact.ENEMY, 3, 2, 24, 4);
        for (int i = 0; i < 9; i++) {
            scene.hear(Fact.SELF, 4 + 2 * i, 2 + 4 * (i % 3), 8 + 4 * (i / 3), 3);
        }
        Scene.Turn turn = scene.see(QUEEN);
        assertEquals("MOVE S", turn.action());
        assertNotEquals(List.of("far from the enemy (2,0)"), turn.marks("haven"));
    }

    @Test
    void theTeamsReportsAloneShowHerTheRear() {
        long epoch = (130L / 32) << 40;
        long middleRows = 0xFF_FFFF00L;
        Scene.Turn turn = Scene.of('A')
                .units(40)
                .hear(Fact.OURS.pack(epoch | middleRows))
                .hear(Fact.THEIRS.pack(epoch | 0xFF))
                .see(QUEEN);
        int row = Integer.parseInt(turn.marks("haven").get(0).replaceAll(".*,|\\)", ""));
        assertTrue(row >= 6 && row < 24, "row " + row);
    }

    @Test
    void aSmallTeamNeedsHerToBreed() {
        assertEquals(List.of(), Scene.of('A').units(10).see(QUEEN).marks("haven"));
        assertEquals("SPLIT 2", Scene.of('A').units(10).see("a a a A").action());
    }

    @Test
    void inHerHavenSheKeepsTwoFreeStepsAndShedsTheRest() {
        assertNotEquals("split", Scene.of('A').units(40).see("a a a a a A").reason());
        assertEquals("SPLIT 3", Scene.of('A').units(40).see("""
                > > > > v
                . . . . v
                . . A < <
                """).action());
    }

    @Test
    void teammatesKeepOutOfHerYardOnceSheHasAHaven() {
        String position = "c c c c c c C . . A a a a a";
        assertTrue(Scene.of('C').units(63).see(position).term(Direction.E, Term.QUEEN_YARD) < 0);
        assertEquals(0, Scene.of('C').units(10).see(position).term(Direction.E, Term.QUEEN_YARD));
    }

    @Test
    void aLargeTeamFeedsHerUntilSheIsSwift() {
        String position = """
                c C . . .
                . . A a .
                """;
        assertEquals("ration", Scene.of('C').units(40).see(position).reason());
        assertNotEquals("ration", Scene.of('C').units(10).see(position).reason());
        assertNotEquals(
                "ration",
                Scene.of('C').units(40).see(position.replace("C . .", "C . o")).reason());
    }
}
