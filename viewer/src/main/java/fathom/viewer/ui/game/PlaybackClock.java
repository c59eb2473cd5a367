package fathom.viewer.ui.game;

import fathom.viewer.ui.common.Drawn;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.util.Duration;

/** Gives a game its time: ticks playback while it plays, and lets the panes of text catch up with the playhead. */
public final class PlaybackClock {
    // Pulses come faster than this to answer keys sooner, but playing at their rate would only burn a core.
    private static final double SHORTEST_TICK_SECONDS = 0.014;
    private static final double LONGEST_TICK_SECONDS = 0.25;
    private static final Duration SETTLE_GAP = Duration.millis(200);

    private final GameModel game;
    private final Node view;
    private final PauseTransition rest = new PauseTransition(SETTLE_GAP);
    private boolean resting;
    private long lastTick;

    /** The clock lives as long as the game's listeners do. */
    public static void drive(GameModel game, Playback playback, Node view) {
        new PlaybackClock(game, view).attach(playback);
    }

    private PlaybackClock(GameModel game, Node view) {
        this.game = game;
        this.view = view;
    }

    private void attach(Playback playback) {
        AnimationTimer timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                double seconds = lastTick == 0 ? 0 : Math.min(LONGEST_TICK_SECONDS, (now - lastTick) / 1e9);
                if (lastTick == 0 || seconds >= SHORTEST_TICK_SECONDS) {
                    lastTick = now;
                    playback.tick(seconds);
                }
            }
        };
        playback.stateProperty().addListener((property, before, now) -> {
            lastTick = 0;
            if (now == Playback.State.PAUSED) {
                timer.stop();
            } else {
                timer.start();
            }
        });
        rest.setOnFinished(event -> {
            resting = false;
            settleSoon();
        });
        game.timelineProperty().addListener((property, before, now) -> settleSoon());
        game.positionProperty().addListener((property, before, now) -> settleSoon());
    }

    // The board's frame goes first. The panes follow in the next one, and then rest, so a drag or a held key is smooth.
    private void settleSoon() {
        if (resting || game.isSettled()) {
            return;
        }
        if (view.getScene() == null) {
            game.settle();
            return;
        }
        resting = true;
        Drawn.whenOnScreen(view.getScene(), () -> {
            game.settle();
            rest.playFromStart();
        });
    }
}
