package fathom.viewer.ui.fork;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.fork.Fork;
import fathom.viewer.analysis.fork.Relatives;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Plays a turn by hand or with another bot, and shows the forks that have come of that. */
public final class ForkTool implements Tool {
    public static final String TITLE = "Fork";

    private final Bench bench;
    private final GameModel game;
    private final Family family;
    private final Composer composer;
    private final Latest search;
    private @Nullable ForkView view;

    public ForkTool(Bench bench, MindModel mind, Family family) {
        this.bench = bench;
        this.family = family;
        game = bench.game();
        composer = new Composer(game, bench.playback(), mind, bench.services().workers(), this::play);
        search = new Latest(bench.services().workers());
    }

    @Override
    public Node view() {
        view = new ForkView(bench, composer, family, this::play, () -> fork(false));
        return view;
    }

    @Override
    public void shown(boolean visible) {
        if (!visible) {
            composer.release();
            composer.draft(null);
            return;
        }
        bench.file()
                .ifPresent(file -> search.run(
                        () -> Relatives.beside(file),
                        saved -> {
                            family.branch().meet(saved);
                            family.changed().fire();
                        },
                        bench.services()::fail));
    }

    @Override
    public void press(Shortcut key) {
        bench.reveal(TITLE);
        if (composer.isInHand()) {
            composer.release();
        } else {
            composer.takeOver();
        }
    }

    @Override
    public boolean isWorking() {
        return search.isRunning() || composer.isWorking();
    }

    @Override
    public void close() {
        search.cancel();
    }

    // The turn that a live game is holding is played in that game. Any other is in the past, which only a fork can
    // change.
    private void play() {
        int turn = composer.turn();
        if (turn == Timeline.NONE) {
            composer.takeOver();
        } else if (game.timeline().isHeld(turn) && bench.edge().waits()) {
            Action action =
                    Objects.requireNonNullElse(composer.draft(), game.timeline().action(turn));
            bench.edge().play(action, () -> bench.playback().step(StepUnit.DRAGON, 1));
        } else if (composer.draft() == null) {
            bench.playback().step(StepUnit.DRAGON, 1);
        } else {
            fork(true);
        }
    }

    private void fork(boolean byHand) {
        int turn = composer.turn();
        if (turn != Timeline.NONE && view != null) {
            List<Action> line = Stream.ofNullable(composer.draft()).toList();
            family.open(new Fork(game.timeline(), turn, line, view.bot(Team.A), view.bot(Team.B)), byHand);
            composer.release();
            composer.draft(null);
        }
    }
}
