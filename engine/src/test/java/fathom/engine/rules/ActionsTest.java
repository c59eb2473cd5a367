package fathom.engine.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fathom.engine.api.Direction;
import fathom.engine.testing.Boards;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionsTest {
    @ParameterizedTest
    @CsvSource({
        "a a a A . . ., E, 4",
        "a a a A o . ., E, 5",
        "a a a A . . ., EE, 3",
        "a a a A . o ., EE, 4",
        "a a a a A . ., EE, 5",
        "a a a a A . ., EEN, 4",
        "a a a A o . ., EE, 4"
    })
    void aQuarterOfTheStartingLengthIsFreeAndPearlsGrow(String row, String move, int length) {
        assertEquals(
                length,
                new Scene(row).play("MOVE " + move).game.board().dragon(0).length());
    }

    @Test
    void aStepThatCannotBePaidForIsFatalEvenBeforeAPearl() {
        Scene scene = new Scene("a A . o").play("MOVE EE");
        assertEquals(List.of("can't pay for step 2"), scene.complaints());
        assertEquals(List.of("A no valid action"), scene.deaths());
        assertEquals("(2,0)(3,0)", scene.pearls());
    }

    @Test
    void theBoardWrapsAndPortalsKeepTheHeading() {
        assertEquals("(1,6)(1,0)", new Scene("a A").play("MOVE N").body('A'));
        assertEquals(
                "(4,1)(1,0)", new Scene("a A3. . .\n. . . .3.").play("MOVE E").body('A'));
    }

    @Test
    void kelpTheTailAndAPortalBackToTheHeadAreFatal() {
        assertEquals(List.of("A hit a wall"), new Scene("a A|.").play("MOVE E").deaths());
        assertEquals(
                List.of("A hit itself"), new Scene("> A\n^ <").play("MOVE S").deaths());
        assertEquals(
                List.of("A hit itself"),
                new Scene(". a .\n.1A1.").play("MOVE E").deaths());
    }

    @Test
    void aBodyKillsOnlyTheMoverButAHeadDiesFirst() {
        assertEquals(
                List.of("A hit another dragon"),
                new Scene("a A b B").play("MOVE E").deaths());
        Scene scene = new Scene("a A C c c").play("MOVE E");
        assertEquals(List.of("C lost a head-to-head", "A lost a head-to-head"), scene.deaths());
        assertEquals("(1,0)(2,0)(4,0)", scene.pearls());
    }

    @Test
    void aChildTakesTheTailReversedAndMovesInTheSameRound() {
        Scene scene = new Scene("a a a a a A\nb B").play("SPLIT 4", "MOVE E");
        assertEquals("(5,0)(4,0)", scene.body('A'));
        assertEquals("(0,0)(1,0)(2,0)(3,0)", scene.body('C'));
        assertEquals(Direction.W, scene.nextView().facing());
        assertEquals("(3,0)(2,0)", scene.play("SPLIT 2").body('D'));
        assertEquals(0, scene.nextView().round());
    }

    @Test
    void aSplitIsTestedForSizeAndThenForTheUnitLimit() {
        Boards full = Boards.parse("a a a A").unitLimit(1);
        assertEquals(
                List.of("can't split 3 segments off a length of 4"),
                new Scene(full).play("SPLIT 3").complaints());
        assertEquals(
                List.of("can't split -2147483648 segments off a length of 4"),
                new Scene(full).play("SPLIT -2147483648").complaints());
        assertEquals(
                List.of("can't split: unit limit of 1 reached"),
                new Scene(full).play("SPLIT 2").complaints());
    }
}
