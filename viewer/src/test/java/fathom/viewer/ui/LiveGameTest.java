package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.map.Maps;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.mind.Agreement;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.notes.Fingerprint;
import fathom.viewer.analysis.threat.Moves;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.live.GameSpec;
import fathom.viewer.ui.live.LiveGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class LiveGameTest {
    private final BlockingQueue<Runnable> window = new LinkedBlockingQueue<>();

    @Test
    void aWaitingGamePlaysOnlyWhatIsStepped() throws InterruptedException {
        try (LiveGame live = open(Maps.DEFAULT, true)) {
            GameModel game = watch(live);
            Playback playback = new Playback(game, live);
            assertEquals(0, game.timeline().turns());
            playback.step(StepUnit.TURN, 1);
            deliver();
            assertEquals(1, game.timeline().turns());
            assertEquals(
                    "ROUND 0, before #0 moves",
                    Caption.of(game.timeline(), game.moment()).toString());
            playback.step(StepUnit.ROUND, 1);
            deliver();
            assertEquals(
                    "ROUND 0, end of round",
                    Caption.of(game.timeline(), game.moment()).toString());
            game.go(Link.dragon(1));
            playback.step(StepUnit.DRAGON, 1);
            deliver();
            assertEquals(
                    "ROUND 1, before #1 moves",
                    Caption.of(game.timeline(), game.moment()).toString());
            assertEquals(2, game.timeline().rounds());
            assertTrue(window.isEmpty());
        }
    }

    @Test
    void aStepByTurnHoldsTheDecisionAndMovesNothing() throws InterruptedException {
        try (LiveGame live = open("tidepool", true)) {
            GameModel game = watch(live);
            Playback playback = new Playback(game, live);
            for (int turn = 0; turn < 12; turn++) {
                playback.step(StepUnit.TURN, 1);
                deliver();
                Timeline timeline = game.timeline();
                assertEquals(turn + 1, timeline.turns());
                assertTrue(timeline.isHeld(turn));
                assertEquals(Timeline.NONE, timeline.actionEvent(turn));
                assertEquals(timeline.turnStart(turn), game.moment());
                assertEquals(turn, Timeline.of(timeline.played()).turns());
            }
            int edge = game.moment();
            playback.jumpTo(0);
            playback.jumpTo(Integer.MAX_VALUE);
            assertEquals(edge, game.moment());
            assertTrue(window.isEmpty());
        }
    }

    @Test
    void howeverAGameIsSteppedItIsTheSameGame() throws InterruptedException {
        try (LiveGame stepped = open("tidepool", true);
                LiveGame run = open("tidepool", true)) {
            GameModel game = watch(stepped);
            Playback playback = new Playback(game, stepped);
            Random random = new Random(4);
            game.go(Link.dragon(1));
            for (int i = 0; i < 60; i++) {
                int before = game.moment();
                playback.step(StepUnit.values()[random.nextInt(4)], 1 + random.nextInt(2));
                while (stepped.isBusy()) {
                    deliver();
                }
                assertTrue(game.moment() > before || !game.position().board().isAlive(1) || !stepped.isOpen());
            }
            GameModel other = watch(run);
            int round = game.timeline().rounds();
            new Playback(other, run).runTo(round);
            while (run.isBusy()) {
                deliver();
            }
            assertEquals(
                    "ROUND " + round + ", end of round",
                    Caption.of(other.timeline(), other.moment()).toString());
            assertEquals(other.timeline().end(), other.moment());
            int played = game.timeline().turns() - 1;
            assertEquals(Fingerprint.of(other.timeline(), played), Fingerprint.of(game.timeline(), played));
        }
    }

    @Test
    void aHeldTurnIsExplainedAndCanThenBePlayedOtherwise() throws InterruptedException {
        try (LiveGame live = open("tidepool", true);
                Explainer explainer = Explainer.open(Team.A, "builtin:fast")) {
            GameModel game = watch(live);
            Playback playback = new Playback(game, live);
            game.go(Link.dragon(0));
            playback.step(StepUnit.DRAGON, 3);
            while (live.isBusy()) {
                deliver();
            }
            int turn = game.timeline().turnOf(2, 0);
            Explanation held = explainer.verify(game.timeline(), turn);
            assertEquals(Agreement.SAME, held.agreement());
            Action other = Moves.of(game.position().board(), 0).options().stream()
                    .map(Moves.Option::action)
                    .filter(action -> !action.equals(held.chosen().action()))
                    .findFirst()
                    .orElseThrow();
            live.play(other, () -> playback.step(StepUnit.DRAGON, 1));
            while (live.isBusy()) {
                deliver();
            }
            assertEquals(other, game.timeline().action(turn));
            assertEquals(
                    Agreement.LEFT_OUT, explainer.verify(game.timeline(), turn).agreement());
            Explanation next = explainer.verify(game.timeline(), game.timeline().turnOf(3, 0));
            assertEquals("verified", next.label().word());
        }
    }

    @Test
    void aRunningGameGrowsToItsEndAndLeavesThePlayheadAlone() throws InterruptedException {
        try (LiveGame live = open("tidepool", false)) {
            GameModel game = watch(live);
            while (live.isOpen()) {
                deliver();
            }
            assertTrue(game.timeline().result().terminated());
            assertEquals(game.timeline().start(), game.moment());
            assertFalse(live.waits());
        }
    }

    @Test
    void aLateStepLeavesAPlayheadThatHasGoneElsewhere() throws InterruptedException {
        try (LiveGame live = open("tidepool", true)) {
            GameModel game = watch(live);
            Playback playback = new Playback(game, live);
            playback.step(1);
            deliver();
            playback.step(1);
            playback.jumpTo(game.timeline().start());
            deliver();
            assertEquals(2, game.timeline().rounds());
            assertEquals(game.timeline().start(), game.moment());
        }
    }

    @Test
    void aGameThatIsClosedBeforeItStartsPlaysNothing() {
        LiveGame live = open("tidepool", false);
        live.close();
        assertEquals(0, watch(live).timeline().turns());
    }

    @Test
    void aGameWhoseEngineFailedCanStillBePlayedBack() throws InterruptedException {
        try (LiveGame live = open("tidepool", true)) {
            List<Throwable> failures = new ArrayList<>();
            GameModel game = Games.model(live.timeline());
            live.listen(game::extend, failures::add);
            live.runUntil(
                    timeline -> {
                        throw new IllegalStateException("broken");
                    },
                    () -> {});
            deliver();
            assertEquals("broken", failures.get(0).getMessage());
            Playback playback = new Playback(game, live);
            playback.playOrPause();
            assertEquals(Playback.State.FORWARDS, playback.stateProperty().getValue());
        }
    }

    private LiveGame open(String map, boolean waits) {
        return LiveGame.open(
                new GameSpec(map, "builtin:fast", "builtin:fast", 3, waits),
                new Workers(Runnable::run, window::add),
                warning -> fail(warning));
    }

    private static GameModel watch(LiveGame live) {
        GameModel game = Games.model(live.timeline());
        live.listen(game::extend, failure -> fail(failure));
        live.start();
        return game;
    }

    private void deliver() throws InterruptedException {
        window.poll(1, TimeUnit.MINUTES).run();
    }
}
