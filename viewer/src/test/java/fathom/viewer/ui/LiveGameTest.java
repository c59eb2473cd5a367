package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import fathom.engine.map.Maps;
import fathom.viewer.Games;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.live.GameSpec;
import fathom.viewer.ui.live.LiveGame;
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
