package fathom.viewer.ui.edit;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.mind.BuildDiff;
import fathom.viewer.analysis.mind.Change;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.mind.Scan;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Every turn of the game on which the old and the new bot differ, filled in as they are found. */
final class DiffModel {
    private record Pair(Team team, Baseline old, String now, Lane.@Nullable Found build) {}

    private final EditModel model;
    private final GameModel game;
    private final Scan<BuildDiff> scan;
    private @Nullable Pair pair;
    private int rounds;
    private volatile String failure = "";

    DiffModel(EditModel model, GameModel game, Workers workers) {
        this.model = model;
        this.game = game;
        scan = new Scan<>(workers, BuildDiff.NONE, model.changed()::fire);
    }

    /** Asking is what starts the comparison, and starts it again once either bot has changed. */
    List<Change> changes() {
        Lane lane = model.lane();
        Baseline old = lane.baseline();
        Pair wanted =
                old == null || model.bot().isEmpty() ? null : new Pair(lane.team(), old, model.bot(), lane.found());
        if (wanted == null || !wanted.equals(pair)) {
            pair = wanted;
            restart();
        }
        return scan.soFar().changes();
    }

    String status() {
        if (pair == null || !failure.isEmpty()) {
            return pair == null ? "There is no old bot to compare with yet." : failure;
        }
        BuildDiff diff = scan.soFar();
        boolean whole = diff.rounds() == game.timeline().rounds() && !scan.isRunning();
        return diff.summary() + (whole ? "" : ", in the first " + diff.rounds() + " rounds");
    }

    /** From 0 to 1. */
    double progress() {
        return scan.soFar().rounds() / (double) Math.max(1, rounds);
    }

    boolean isRunning() {
        return scan.isRunning();
    }

    void stop() {
        scan.cancel();
        model.changed().fire();
    }

    /** For a pane that is going out of view: unfinished work is dropped, and begins again when it is next wanted. */
    void leave() {
        if (scan.isRunning()) {
            pair = null;
            scan.clear();
        }
    }

    void restart() {
        scan.clear();
        failure = "";
        Pair mine = pair;
        if (mine == null) {
            return;
        }
        Timeline timeline = game.timeline();
        rounds = timeline.rounds();
        scan.start(
                progress -> {
                    try {
                        return BuildDiff.scan(timeline, mine.team(), mine.old().bot(), mine.now(), progress);
                    } catch (RuntimeException e) {
                        boolean dropped = e instanceof CancellationException
                                || Thread.currentThread().isInterrupted();
                        failure = dropped ? failure : Failures.describe(e);
                        throw e;
                    }
                },
                true);
    }

    void open(Change change) {
        game.go(Link.dragonAt(change.dragon(), game.timeline().turnStart(change.turn())));
    }
}
