package fathom.viewer.ui.edit;

import fathom.engine.api.Team;
import fathom.engine.host.Jdwp;
import fathom.engine.host.Problem;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.edit.RunAgain;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.RerunNotes;
import fathom.viewer.ui.sheet.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reloads each team's bot when it is rebuilt, and holds the turn on screen as the old and the new one decide it. */
final class EditModel {
    private record Key(Baseline baseline, int turn) {}

    private final GameModel game;
    private final MindModel mind;
    private final List<Lane> lanes;
    private final Signal changed = new Signal();
    private final Query<Key, Explanation> olds;
    private final Latest again;

    /** @param onReload is told the name of a bot that has been rebuilt */
    EditModel(GameModel game, MindModel mind, Workers workers, Consumer<String> onReload) {
        this.game = game;
        this.mind = mind;
        olds = new Query<>(workers, changed::fire);
        again = new Latest(workers);
        lanes = Team.BOTH.stream()
                .map(team -> new Lane(team, game, mind, workers, changed::fire, lane -> onReload.accept(lane.name())))
                .toList();
        lanes.forEach(Lane::follow);
        mind.botChanged().listen(() -> lanes.forEach(Lane::follow));
        mind.changed().listen(changed::fire);
        game.settledProperty().addListener((property, before, now) -> changed.fire());
        game.focusProperty().addListener((property, before, now) -> changed.fire());
    }

    Signal changed() {
        return changed;
    }

    /** That of the focused dragon's team. */
    Lane lane() {
        return lanes.get(mind.team().ordinal());
    }

    boolean hasEditedWeights() {
        return lanes.stream().anyMatch(Lane::isEdited);
    }

    /** The name of the new side, with any edited weights. */
    String bot() {
        return mind.bot(mind.team());
    }

    Timeline timeline() {
        return game.timeline();
    }

    /** The focused dragon's turn on screen, or {@link Timeline#NONE}. */
    int turn() {
        return Insight.turnAt(game.timeline(), game.focus(), game.settled().moment());
    }

    /** That turn as the new side decides it; null while it is worked out. */
    @Nullable
    Explanation now() {
        Insight insight = mind.insight(game.settled().moment());
        return insight == null ? null : insight.explanation();
    }

    /** What to show. Asking is what sets the old side to work. */
    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        Lane lane = lane();
        if (!lane.trouble().isEmpty()) {
            entries.add(new Entry.Note("Waiting for a build that loads. " + lane.trouble(), Entry.Tone.ALARM));
        }
        if (bot().isEmpty() || turn() == Timeline.NONE) {
            entries.add(Entry.muted(
                    bot().isEmpty()
                            ? "Choose a bot to explain team " + lane.team() + " with, in the inspector."
                            : "Click a dragon, and go to one of its turns, to compare decisions."));
            return entries;
        }
        Baseline baseline = lane.baseline();
        Explanation now = now();
        Explanation old = baseline == null ? null : old(baseline);
        String failure = mind.failure(game.settled().moment());
        if (failure == null && baseline != null) {
            failure = olds.failure(new Key(baseline, turn()));
        }
        if (failure != null) {
            entries.addAll(RerunNotes.failure(failure));
        } else if (now == null || (baseline != null && old == null)) {
            entries.add(Entry.muted("Deciding this turn again…"));
        } else if (old != null) {
            entries.addAll(SideBySide.of(old, now));
        } else {
            entries.addAll(SideBySide.alone(now));
            entries.add(Entry.muted((lane.isWatching() ? "Recompile the bot, change" : "Change")
                    + " a weight, or choose an old build above, to see both decisions side by side."));
        }
        return entries;
    }

    /** Whether the turn on screen still waits for the new side. */
    boolean isDeciding() {
        return turn() != Timeline.NONE && now() == null && mind.isWorking();
    }

    boolean isWorking() {
        return olds.isWorking() || lane().isWorking();
    }

    /** Whether a turn is in the debugger's JVM, where it may be standing at a breakpoint. */
    boolean isRunningAgain() {
        return again.isRunning();
    }

    void runAgain(Jdwp debugger, Consumer<String> report, Consumer<Throwable> failed) {
        Timeline timeline = game.timeline();
        int turn = turn();
        String bot = bot();
        if (turn == Timeline.NONE || again.isRunning()) {
            return;
        }
        again.run(
                () -> RunAgain.under(debugger, timeline, turn, bot),
                thought -> {
                    Problem failure = thought.failure();
                    report.accept("Run again, dragon " + timeline.turnDragon(turn) + " "
                            + (failure == null ? "chose " + thought.reply().action() : failure));
                    changed.fire();
                },
                failure -> {
                    failed.accept(failure);
                    changed.fire();
                });
        changed.fire();
    }

    void close() {
        olds.cancel();
        again.cancel();
        lanes.forEach(Lane::close);
    }

    private @Nullable Explanation old(Baseline baseline) {
        Timeline timeline = game.timeline();
        Key key = new Key(baseline, turn());
        olds.ask(key, () -> baseline.explain(timeline, key.turn()));
        return olds.answer(key);
    }
}
