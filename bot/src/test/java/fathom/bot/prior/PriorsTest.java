package fathom.bot.prior;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.trace.Value;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PriorsTest {
    /** Stands for a network that wants to go east, and then to turn one way. */
    private record Taught(double multiStep, Direction then, double split) implements Prior {
        @Override
        public void evaluate(Observation view) {}

        @Override
        public double firstStep(Direction first) {
            return first == Direction.E ? 0.97 : 0.01;
        }

        @Override
        public double multiStep(Direction first) {
            return multiStep;
        }

        @Override
        public double secondStep(Direction first, Direction second) {
            return second == then ? 0.4 : 0.2;
        }

        @Override
        public boolean isLearnt() {
            return true;
        }
    }

    private static Scene withBoth(char dragon) {
        return Scene.of(dragon).with(Param.OPENING_NET, 1).with(Param.MOVE_NET, 1);
    }

    private static boolean ranOne(Scene.Turn turn) {
        return turn.trace().stages().stream()
                .flatMap(stage -> stage.items().stream())
                .anyMatch(item -> item instanceof Value value && value.name().equals("network"));
    }

    private static String action(Prior prior, String position) {
        return Scene.of('C').units(63).prior(prior).see(position).action();
    }

    @Test
    void eachNetworkRunsOnlyForItsOwnDragonsAndRounds() {
        assertEquals("opening", withBoth('A').round(199).see("a A").word("network"));
        assertEquals("move", withBoth('C').round(400).see("c C").word("network"));
        assertFalse(ranOne(withBoth('A').round(200).see("a A")));
        assertFalse(ranOne(withBoth('A').with(Param.OPENING_NET, 0).see("a A")));
        assertFalse(ranOne(withBoth('C').with(Param.MOVE_NET, 0).see("c C")));
    }

    @Test
    void itsOddsAmongTheLegalStepsAreATermOfTheMoveTable() {
        Scene.Turn turn = withBoth('C').with(Param.PRIOR, 0.5).see("c C|o");

        double share = turn.number("priorN") / (turn.number("priorN") + turn.number("priorS"));
        assertEquals(0.5 * Math.log(share + 0.001), turn.term(Direction.N, Term.PRIOR), 1e-3);
    }

    @Test
    void itIsChargedToTheBudgetAndLeftOutOfALeanTurn() {
        double without = withBoth('C').with(Param.MOVE_NET, 0).see("c C").number("work");
        assertTrue(withBoth('C').see("c C").number("work") > without + 100);

        Scene flooded = withBoth('C').with(Param.WORK, 3000);
        assertTrue(ranOne(flooded.see("c C")));
        LongStream.range(0, 512).forEach(flooded::receive);
        Scene.Turn turn = flooded.see("c C");
        assertEquals("yes search", turn.word("leanTurn") + " " + turn.decidingStage());
        assertFalse(ranOne(turn));
    }

    @Test
    void aLikelySplitIsMadeInTheOpeningOnly() {
        for (int round : new int[] {199, 200}) {
            for (double odds : new double[] {0.3, 0.5}) {
                Scene scene = Scene.of('A').with(Param.QUEEN_SPLIT_UNITS, 5).round(round);
                String action = scene.prior(new Taught(0, Direction.E, odds))
                        .see("a a a A")
                        .action();
                assertEquals(round == 199 && odds == 0.5, action.equals("SPLIT 2"), round + " " + odds);
            }
        }
    }

    @Test
    void aNetworkGatesAndAimsTheSecondStep() {
        String curled = """
                . v < . . .
                . > > C o .
                """;
        assertEquals("MOVE ES", action(new Taught(0.4, Direction.S, 0), curled));
        assertEquals("MOVE EN", action(new Taught(0.4, Direction.N, 0), curled));
        assertEquals("MOVE EE", action(new Taught(0.4, Direction.S, 0), curled.replace("o .", "o o")));
        assertEquals("MOVE E", action(new Taught(0.2, Direction.S, 0), curled));
        assertEquals("MOVE E", action(new Taught(0.4, Direction.S, 0), curled.replace("<", ".")));
    }

    @Test
    void theSecondStepNeverGoesWhereItIsUnsafe() {
        Prior southward = new Taught(1, Direction.S, 0);
        String towardsTheQueen = """
                . v < . . . . .
                . > > C o . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . A a
                """;
        String intoACell = """
                . v < . . . .
                . > > C o . .
                . . . .|.|. .
                        -
                """;
        assertEquals("MOVE EN", action(southward, towardsTheQueen));
        assertEquals("MOVE EN", action(southward, intoACell));
    }
}
