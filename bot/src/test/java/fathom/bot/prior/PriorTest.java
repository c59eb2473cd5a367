package fathom.bot.prior;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.weights.Param;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PriorTest {
    private record Leaning(Direction favourite, double multiStep) implements Prior {
        @Override
        public void evaluate(Observation view) {}

        @Override
        public double firstStep(Direction first) {
            return first == favourite ? 0.97 : 0.01;
        }

        @Override
        public double multiStep(Direction first) {
            if (Double.isNaN(multiStep)) {
                throw new IllegalStateException("no weights");
            }
            return multiStep;
        }

        @Override
        public double secondStep(Direction first, Direction second) {
            return 0.25;
        }
    }

    @Test
    void breaksATieButDoesNotOutweighAPearl() {
        String tie = """
                . o .
                c C|.
                . o .
                """;
        assertEquals(
                "MOVE N",
                Scene.of('C').prior(new Leaning(Direction.N, 0)).see(tie).action());
        assertEquals(
                "MOVE S",
                Scene.of('C').prior(new Leaning(Direction.S, 0)).see(tie).action());
        assertEquals(
                "MOVE E",
                Scene.of('C').prior(new Leaning(Direction.S, 0)).see("c C o").action());
    }

    @Test
    void aFaultInItStillEndsInAStep() {
        Prior broken = new Leaning(Direction.N, Double.NaN);
        Scene.Turn turn = Scene.of('C').units(63).prior(broken).see("c c c c C o o");
        assertEquals("fallback MOVE E", turn.decidingStage() + " " + turn.action());
    }

    @Test
    void gatesTheSecondStep() {
        String position = "c c c c C o o";
        assertEquals(
                "MOVE EE",
                Scene.of('C')
                        .units(63)
                        .prior(new Leaning(Direction.E, 0.9))
                        .see(position)
                        .action());
        assertEquals(
                "MOVE E",
                Scene.of('C')
                        .units(63)
                        .prior(new Leaning(Direction.E, 0.1))
                        .see(position)
                        .action());
    }

    @Test
    void theNeutralPriorDoesNotSettleEveryTieOneWay() {
        Set<String> actions = new HashSet<>();
        for (int round = 130; round < 140; round++) {
            actions.add(
                    Scene.of('C').with(Param.SCENT, 0).round(round).see("c C").action());
        }
        assertTrue(actions.size() > 1);
    }
}
