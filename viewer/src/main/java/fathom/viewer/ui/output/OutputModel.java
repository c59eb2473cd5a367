package fathom.viewer.ui.output;

import fathom.engine.api.Team;
import fathom.engine.host.ExternalProgram;
import fathom.engine.host.ExternalRerunner;
import fathom.engine.host.RecordedTraces;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.cpu.CpuUse;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Hosting;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.RerunNotes;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the explaining bot says on the focused dragon's turn, whether or not the game was played with that on. */
public final class OutputModel {
    private final GameModel game;
    private final MindModel mind;
    private final Latest lookup;
    private final Consumer<Explanation> export;

    public OutputModel(GameModel game, MindModel mind, Workers workers, Consumer<Explanation> export) {
        this.export = export;
        this.game = game;
        this.mind = mind;
        lookup = new Latest(workers);
    }

    /** Explains each team with the traces recorded beside the file, unless a bot has been chosen for it. */
    public void adoptTraces(Path file, Consumer<Throwable> refused) {
        Timeline timeline = game.timeline();
        lookup.run(
                () -> Team.BOTH.stream()
                        .map(team -> RecordedTraces.of(file, timeline, team))
                        .toList(),
                found -> Team.BOTH.stream()
                        .filter(team -> mind.bot(team).equals(Explainer.defaultBot(timeline, team)))
                        .forEach(team -> found.get(team.ordinal()).ifPresent(traces -> mind.explainWith(team, traces))),
                refused);
    }

    /** Null while it is worked out, or if there is none. */
    public @Nullable Explanation explanation() {
        Insight insight = mind.insight(game.settled().moment());
        return insight == null ? null : insight.explanation();
    }

    public List<Entry> entries() {
        int moment = game.settled().moment();
        String failure = mind.failure(moment);
        Explanation explanation = explanation();
        if (failure != null) {
            return RerunNotes.failure(failure);
        }
        if (explanation == null) {
            return List.of(Entry.muted(whyNothing(moment)));
        }
        List<Entry> entries = new ArrayList<>();
        entries.add(Fact.of("Turn", "#" + explanation.dragon() + " in round " + explanation.round()));
        entries.add(Fact.of("Label", explanation.label().word()));
        boolean same = explanation.chosen().action().equals(explanation.played().action());
        entries.add(Fact.of(
                "Chooses",
                explanation.chosen().action()
                        + (same ? "" : "; " + explanation.played().action() + " was played")));
        Hosting hosting = explanation.hosting();
        if (hosting != null) {
            entries.add(Fact.of(
                    "Ran",
                    hosting.way().words()
                            + (hosting.points() < 0 ? "" : ", " + CpuUse.text(hosting.points()) + " points")));
        }
        entries.addAll(mind.notes().entries(explanation, true));
        int before = entries.size();
        add(entries, "Indicator", Stream.ofNullable(explanation.indicator()).toList());
        add(entries, "Log", explanation.log());
        add(entries, "Stderr", hosting == null ? List.of() : SafeText.lines(hosting.stderr()));
        add(
                entries,
                "Draws",
                explanation.drawings().stream().map(ReplyWriter::text).toList());
        if (entries.size() == before) {
            entries.add(Entry.muted("It has no LOG, INDICATOR, DOT, LINE or stderr on this turn."));
        }
        if (hosting != null && hosting.way() != ExternalRerunner.Way.RECORDED) {
            entries.add(new Entry.Chips(List.of(
                    moveElsewhere(explanation.bot(), hosting.way() == ExternalRerunner.Way.SANDBOX),
                    new Entry.Chip("Export for gdb or pdb…", false, () -> export.accept(explanation)))));
        }
        return entries;
    }

    boolean isWorking() {
        return lookup.isRunning();
    }

    void close() {
        lookup.cancel();
    }

    private String whyNothing(int moment) {
        if (game.focus() == Board.NOBODY) {
            return "Click a dragon, or press Q for a queen, to see what its bot says.";
        }
        if (Insight.turnAt(game.timeline(), game.focus(), moment) == Timeline.NONE) {
            return "It has had no turn yet. Press Down to go to its first.";
        }
        return mind.bot(mind.team()).isEmpty() ? "Choose a bot for its team in the inspector." : "Waiting for its bot…";
    }

    private Entry.Chip moveElsewhere(String bot, boolean sandboxed) {
        ExternalProgram.Place other = sandboxed ? ExternalProgram.Place.NATIVE : ExternalProgram.Place.SANDBOX;
        Runnable move = () -> mind.explainWith(mind.team(), other.name(bot));
        return new Entry.Chip(sandboxed ? "Re-run on this machine" : "Re-run in the sandbox", false, move);
    }

    private static void add(List<Entry> entries, String name, List<String> lines) {
        for (int line = 0; line < lines.size(); line++) {
            entries.add(Fact.of(line == 0 ? name : "", lines.get(line)));
        }
    }
}
