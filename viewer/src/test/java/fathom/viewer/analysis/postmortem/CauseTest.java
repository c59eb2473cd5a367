package fathom.viewer.analysis.postmortem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Reply;
import fathom.engine.host.Problem;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.rules.Metering;
import fathom.engine.rules.Timetable;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Recorder;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CauseTest {
    @Test
    void aStrikeNamesItsSprintAndTheTradeItsLengths() {
        Timeline game = play("a A . . B b b", "MOVE E", "MOVE WW");
        assertEquals(
                "In round 0 at (2,0), queen 0 (A) was struck by queen 1 (B) with a sprint of 2 steps (MOVE WW).",
                Cause.of(game, 0).sentence());
        assertEquals(
                "In round 0 at (3,0), queen 1 (B) chose a trade: it played MOVE WW into the head of queen 0 (A), giving 3 segments for 2.",
                Cause.of(game, 1).sentence());
    }

    @Test
    void aStrikeByANewbornNamesTheSplit() {
        Cause cause = Cause.of(play("a A . b b b B", "MOVE E", "SPLIT 2", "MOVE W"), 0);
        assertEquals(List.of(2, 1), cause.culprits());
        assertEquals(2, cause.killer());
        assertTrue(cause.sentence()
                .endsWith("dragon 2 (B), just split from queen 1 (B), with one step (SPLIT 2, then MOVE W)."));
    }

    @Test
    void aWallIsNotTheCauseWhenEveryWayIsShut() {
        Cause cause = Cause.of(play("""
                . b b B .
                a A .|. .
                    -
                """, "MOVE E", "MOVE E", "MOVE E"), 0);
        assertEquals(
                "In round 1 at (2,1), queen 0 (A) was boxed in by queen 1 (B) and kelp; it then played MOVE E into kelp.",
                cause.sentence());
        assertEquals(Board.NOBODY, cause.killer());
        assertEquals(List.of(1), cause.culprits());
    }

    @Test
    void aPortalIsBlindOnlyIfItsFarSideIsOutOfView() {
        assertEquals(
                Cause.Kind.BLIND_PORTAL,
                Cause.of(play("a A1. . . . . .1b B", "MOVE E"), 0).kind());
        assertEquals(
                Cause.Kind.COLLISION, Cause.of(play("a A1.1b B", "MOVE E"), 0).kind());
    }

    @Test
    void aStepIntoTheNeckBesideALongerFriendIsFeeding() {
        String near = "a a A . C c . . . . . . . B b";
        assertEquals(
                Cause.Kind.FEEDING,
                Cause.of(play(near, "MOVE N", "MOVE N", "MOVE E"), 2).kind());
        String far = "a a A . . . . . C c . . . B b";
        assertEquals(
                Cause.Kind.COLLISION,
                Cause.of(play(far, "MOVE N", "MOVE N", "MOVE E"), 2).kind());
    }

    @Test
    void anInvalidActionSaysWhichRuleItBroke() {
        String drawing = "a A . . . . . . . B b";
        Map.of(
                        "SPLIT 2", "it played SPLIT 2 at a length of 2, with N, E and S open.",
                        "MOVE EE", "it played MOVE EE but could not pay for step 2, with N, E and S open.",
                        "MOOVE E", "it sent the unreadable line 'MOOVE E', with N, E and S open.")
                .forEach((reply, words) -> assertTrue(
                        Cause.of(play(drawing, reply), 0).sentence().endsWith("gave an invalid action: " + words),
                        reply));
        assertEquals(Cause.Kind.NO_ACTION, Cause.of(play(drawing, ""), 0).kind());
    }

    @Test
    void aCrashAndATimeoutAreToldApart() {
        assertEquals(
                Cause.Kind.CRASH, failure("threw an exception", Metering.NONE).kind());
        assertEquals(
                Cause.Kind.TIMEOUT, failure(Problem.OUT_OF_TIME, Metering.NONE).kind());
        assertEquals(
                Cause.Kind.TIMEOUT, failure("", new Metering(5, false, true)).kind());
    }

    @Test
    void everyDeathOfAnyGameHasACauseWithTheRecordsKiller() {
        Set<Cause.Kind> kinds = EnumSet.noneOf(Cause.Kind.class);
        for (Timeline game : Games.random(12)) {
            for (Life life : game.lives()) {
                if (life.dies()) {
                    Cause cause = Cause.of(game, life.id());
                    assertEquals(life.killer(), cause.killer());
                    assertEquals(game.roundOf(life.death()), cause.round());
                    kinds.add(cause.kind());
                } else {
                    assertThrows(InputException.class, () -> Cause.of(game, life.id()));
                }
            }
        }
        assertTrue(kinds.size() >= 5, kinds.toString());
    }

    private static Cause failure(String notice, Metering metering) {
        GameMap map = Boards.parse("a A . . . B b").map();
        Timetable beds = Timetable.seeded(map, 0);
        Recorder recorder = new Recorder(new Header(map, "a", "b", 0L), beds);
        Game game = Game.start(map, beds, DebugSwitches.ALL, recorder.events());
        game.nextTurn();
        if (!notice.isEmpty()) {
            recorder.notice(0, Notice.Kind.FAILED, notice);
        }
        game.announce(new Reply(), metering);
        game.resolve();
        return Cause.of(recorder.timeline(game.result()), 0);
    }

    private static Timeline play(String drawing, String... replies) {
        return Games.scripted(Boards.parse(drawing).size(30, 30).map(), replies);
    }
}
