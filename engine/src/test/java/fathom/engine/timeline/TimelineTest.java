package fathom.engine.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.api.Team;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.HitKind;
import fathom.engine.rules.Metering;
import fathom.engine.rules.Standing;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.testing.Replays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final GameMap MAP = Boards.parse("a a a a A . .\nb B").map();
    private static final Standing NO_QUEEN = new Standing(1, 5, 5, 0);
    private static final GameResult UNFINISHED =
            new GameResult(false, GameResult.EndReason.ROUND_LIMIT, null, NO_QUEEN, NO_QUEEN);

    @Test
    void livesKnowTheirParentsAndKillers() {
        Life child = play(MAP, "SPLIT 2").life(2);
        assertEquals(List.of(0, Team.A), List.of(child.parent(), child.team()));

        Timeline fight =
                play(Boards.parse("a a A . B b\n. . . . . .\nc c C . d D").map(), "MOVE EE", "MOVE EE", "");
        assertEquals(
                List.of(1, 0, 3, Board.NOBODY),
                fight.lives().stream().map(Life::killer).toList());
        assertEquals(
                List.of(3, 3), List.of(fight.life(0).lastLength(), fight.life(0).lastHead()));
        assertEquals(1, fight.at(fight.end()).tally().deaths(Team.A, DeathReason.HIT_OTHER_BODY));
    }

    @Test
    void aFileWithNoSeedIsUnderOldRules() {
        Header unseeded = new Header(MAP, "", "", OptionalLong.empty(), 1);
        Timeline old = Timeline.of(new Replay(unseeded, new EventLog().snapshot(), UNFINISHED));
        assertTrue(old.isUnderOldRules());
        assertThrows(IllegalStateException.class, () -> old.resume(0, DebugSwitches.ALL, EventSink.NONE));
    }

    @Test
    void payingForASecondStepAtLengthFiveIsTheOldRules() {
        assertFalse(sprintEndingWithTailAt(2).isUnderOldRules());
        Timeline old = sprintEndingWithTailAt(3);
        assertTrue(old.isUnderOldRules());
        assertEquals(4, old.at(old.end()).board().dragon(0).length());
    }

    @Test
    void standingsThatIgnoreALivingQueenAreTheOldRules() {
        GameResult stored = new GameResult(true, GameResult.EndReason.ROUND_LIMIT, Team.A, NO_QUEEN, NO_QUEEN);
        assertTrue(written(stored, log -> {}).isUnderOldRules());
        assertFalse(written(UNFINISHED, log -> {}).isUnderOldRules());
    }

    @Test
    void anEventThatCannotHaveHappenedIsRefused() {
        Map<String, Consumer<EventLog>> faults = Map.of(
                "is about dragon 7, which is not alive", log -> log.dragonDeath(7, DeathReason.HIT_WALL),
                "is about dragon -1, which is not alive", log -> log.turnStart(-1),
                "is about dragon 9, which is not alive", log -> log.sonarPing(0, Direction.N, 1, 0, 0, 9, HitKind.ALLY),
                "starts round 5 after round 0", log -> log.roundStart(5),
                "gives dragon 0 a turn out of order", log -> log.turnStart(0),
                "gives dragon 0 a tail that is not on its body", log -> log.dragonUpdate(0, Direction.E, 5, 30),
                "splits dragon 0 into parts that do not match it",
                        log -> log.dragonSplit(0, 2, Team.A, Direction.W, new int[] {4, 3}, new int[] {0, 1}));
        faults.forEach((message, fault) -> assertEquals(
                "the replay is inconsistent: event 2 " + message,
                assertThrows(InputException.class, () -> written(UNFINISHED, fault))
                        .getMessage()));
    }

    @Test
    void bedsGoOnSpawningInAGameResumedPastTheEndOfItsFile() {
        Timeline live = play(Boards.parse("a A\nb B\n. 3").map(), "", "");
        assertEquals(1, live.rounds());
        Replays.assertSameEvents(swimOn(live), 0, swimOn(Timeline.of(live.replay())), "resumed from a file");
    }

    private static Events swimOn(Timeline timeline) {
        EventLog log = new EventLog();
        Game game = timeline.resume(0, DebugSwitches.ALL, log);
        while (game.nextTurn()) {
            game.play(new Reply().move(Direction.E));
        }
        return log.snapshot();
    }

    private static Timeline sprintEndingWithTailAt(int tail) {
        return written(UNFINISHED, log -> {
            log.dragonAction(0, new Action.Move("EE"), Metering.NONE, EventSink.UNKNOWN_PROTOCOL);
            log.dragonUpdate(0, Direction.E, 5, 1);
            log.dragonUpdate(0, Direction.E, 6, tail);
        });
    }

    /** A file whose events start dragon 0's first turn, and go on as given. */
    private static Timeline written(GameResult result, Consumer<EventLog> rest) {
        EventLog log = new EventLog();
        log.roundStart(0);
        log.turnStart(0);
        rest.accept(log);
        return Timeline.of(new Replay(new Header(MAP, "a", "b", 1), log.snapshot(), result));
    }

    private static Timeline play(GameMap map, String... replies) {
        Iterator<String> next = List.of(replies).iterator();
        return Played.play(
                        map, 1, DebugSwitches.ALL, game -> (next.hasNext() ? next.next() + "\n" : "").getBytes(UTF_8))
                .timeline();
    }
}
