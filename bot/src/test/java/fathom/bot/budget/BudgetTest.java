package fathom.bot.budget;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.weights.Param;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final String POSITION = """
            . . . .
            c C . o
            . o . .
            """;

    @Test
    void aFloodedInboxMakesALeanTurn() {
        Scene scene = Scene.of('C').with(Param.WORK, 3000);
        assertEquals("no", scene.see(POSITION).word("leanTurn"));
        for (long value = 0; value < 512; value++) {
            scene.receive(value);
        }
        Scene.Turn turn = scene.see(POSITION);
        assertEquals("yes", turn.word("leanTurn"));
        assertEquals(1, turn.number("depth"));
        assertEquals("MOVE S", turn.action());
    }

    @Test
    void theDeadlineStopsTheDeepening() {
        Scene.Turn hurried = Scene.of('C').with(Param.WORK, 2000).see(POSITION);
        Scene.Turn easy = Scene.of('C').with(Param.WORK, 50_000).see(POSITION);
        assertTrue(hurried.number("depth") < easy.number("depth"));
        assertTrue(hurried.number("work") >= 1500 && hurried.number("work") < 1900, "work " + hurried.number("work"));
    }

    @Test
    void withNothingLeftItTakesAnyStepAndSendsNothing() {
        Scene.Turn turn = Scene.of('C').round(310).with(Param.WORK, 50).see(POSITION);
        assertEquals("fallback", turn.decidingStage());
        assertEquals("MOVE S", turn.action());
        assertFalse(turn.says(""));
    }

    @Test
    void theJudgesClockEndsATurnThatStillHasWorkLeft() {
        AtomicLong points = new AtomicLong(87_000_000);
        Budget budget = new Budget(points::get);
        budget.open(1_000_000);
        assertFalse(budget.callsForLeanTurn());

        points.set(88_000_000);
        budget.charge(2000);
        assertTrue(budget.isPastSearchDeadline() && budget.isPastKernelDeadline() && budget.callsForFallback());
        assertTrue(budget.ranOutOfTime());

        points.set(0);
        budget.open(1_000_000);
        assertFalse(budget.isPastSearchDeadline() || budget.ranOutOfTime());
    }

    @Test
    void theKernelChoosesAmongTheLandingsGradedInTime() {
        String position = "a a a a a a a a a a a a A";
        int all = Scene.of('A')
                .units(63)
                .see(position)
                .choice("landing")
                .candidates()
                .size();
        Scene.Turn hurried = Scene.of('A')
                .units(64)
                .with(Param.HAVEN_UNITS, 65)
                .with(Param.WORK, 500)
                .see(position);
        assertTrue(hurried.choice("landing").candidates().size() < all);
        assertEquals("queen kernel", hurried.decidingStage());
    }
}
