package fathom.engine.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Bot;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Team;
import fathom.engine.api.Trace;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Timeline;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

@Timeout(60)
class LocalPlayerTest {
    private volatile boolean spinning = true;

    @Test
    void anExceptionCostsOneDragonAndNamesItsPlace() {
        String cause = costOfOneDragon(() -> {
            throw new StackOverflowError("too deep");
        });
        assertTrue(
                cause.startsWith("threw java.lang.StackOverflowError: too deep, at fathom.engine.host.LocalPlayerTest"),
                cause);
    }

    @Test
    void noReplyIsAFailure() {
        assertTrue(costOfOneDragon(() -> null).contains("decide returned null"));
    }

    @Test
    void aBotThatWaitsForEverRunsOutOfTime() {
        assertTrue(costOfOneDragon(() -> {
                    Thread.sleep(99_000);
                    return new Reply();
                })
                .startsWith("ran out of time: at fathom.engine.host.LocalPlayerTest"));
    }

    @Test
    @EnabledForJreRange(max = JRE.JAVA_19)
    void anEndlessLoopRunsOutOfTime() {
        assertTrue(costOfOneDragon(() -> {
                    while (spinning) {
                        Thread.onSpinWait();
                    }
                    return new Reply();
                })
                .startsWith("ran out of time"));
    }

    @Test
    void aFloodIsCutButItsMoveStandsAndTheCallerRunsIt() {
        Thread caller = Thread.currentThread();
        Timeline game = play(() -> {
            assertSame(caller, Thread.currentThread());
            return new Reply().log("x".repeat(20_000)).move(Direction.E);
        });
        assertEquals(Notice.Kind.CUT, game.notices().get(0).kind());
        assertFalse(game.life(2).dies());
    }

    private static String costOfOneDragon(Callable<Reply> fault) {
        Timeline game = play(fault);
        assertEquals(500, game.rounds());
        assertEquals(1, game.result().standing(Team.A).dragonCount());
        assertFalse(Thread.interrupted());
        Notice notice = game.notices().get(0);
        assertEquals(2, notice.dragon());
        assertEquals(3, game.roundAt(notice.moment()));
        return notice.text();
    }

    /** Everyone swims east, but dragon 2's reply in round 3 comes from the fault. */
    private static Timeline play(Callable<Reply> fault) {
        Player player = new LocalPlayer("test", () -> new Faulty(fault), Duration.ofMillis(500));
        try (Match match = new Match(Boards.parse("a A\nb B\nc C").map(), 1, player, player, DebugSwitches.ALL)) {
            match.playOut();
            return match.timeline();
        }
    }

    private static final class Faulty implements Bot {
        private final Callable<Reply> fault;
        private boolean due;

        Faulty(Callable<Reply> fault) {
            this.fault = fault;
        }

        @Override
        public void observe(Observation view, Trace trace) {
            due = view.id() == 2 && view.round() == 3;
        }

        @Override
        public Reply decide(Trace trace) {
            try {
                return due ? fault.call() : new Reply().move(Direction.E);
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        public void commit(Reply played) {}
    }
}
