package fathom.viewer.ui.cpu;

import fathom.engine.api.Team;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.cpu.CpuUse;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each team's CPU points, kept up with a game that may be growing. */
public final class CpuModel {
    private final GameModel game;
    private final Latest job;
    private final Runnable onChange;
    private @Nullable Timeline counted;
    private List<CpuUse> metered = List.of();
    private Team team = Team.A;

    public CpuModel(GameModel game, Workers workers, Runnable onChange) {
        this.game = game;
        this.onChange = onChange;
        job = new Latest(workers);
    }

    /** Counts again if the game has grown. A count under way is let finish, or a fast game would never show one. */
    public void update() {
        Timeline timeline = game.timeline();
        if (!job.isRunning() && !timeline.equals(counted)) {
            counted = timeline;
            job.run(
                    () -> Team.BOTH.stream()
                            .map(each -> CpuUse.of(timeline, each))
                            .filter(use -> !use.isEmpty())
                            .toList(),
                    found -> {
                        metered = found;
                        onChange.run();
                    });
        }
    }

    /** That of the chosen team, or else of the only one that has points. */
    public Optional<CpuUse> shown() {
        return metered.stream()
                .filter(use -> use.team() == team)
                .findAny()
                .or(() -> metered.stream().findAny());
    }

    public List<Entry> entries() {
        CpuUse use = shown().orElse(null);
        if (use == null) {
            return List.of(
                    Entry.muted(
                            job.isRunning()
                                    ? "Counting…"
                                    : "This game has no CPU points. A ladder download has your own team's, and so does a game played in the judge's sandbox."));
        }
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry.Chips(metered.stream()
                .map(each ->
                        new Entry.Chip("Team " + each.team(), each.team() == use.team(), () -> choose(each.team())))
                .toList()));
        long[] ordered = use.ordered();
        if (ordered.length > 0) {
            entries.add(Fact.of(
                    "Median", CpuUse.text(CpuUse.percentile(ordered, 50)) + " in " + ordered.length + " turns"));
            entries.add(Fact.of("99% within", CpuUse.text(CpuUse.percentile(ordered, 99))));
            entries.add(Fact.of(
                    "From 95M",
                    Arrays.stream(ordered)
                            .filter(points -> points >= CpuUse.MARGIN)
                            .count()));
        }
        entries.add(Fact.of("Ran out", use.overruns()));
        entries.add(new Entry.Heading("Worst turns"));
        use.worst().forEach(turn -> entries.add(worst(turn)));
        return entries;
    }

    boolean isWorking() {
        return job.isRunning();
    }

    void close() {
        job.cancel();
    }

    private void choose(Team chosen) {
        team = chosen;
        onChange.run();
    }

    private Fact worst(CpuUse.Turn turn) {
        Metering metering = turn.metering();
        Link link = Link.dragonAt(turn.dragon(), game.timeline().turnStart(turn.turn()));
        return Fact.of(
                metering.metered() ? CpuUse.text(metering.points()) : "unknown",
                new Fact.Span("#" + turn.dragon() + " in round " + turn.round(), link),
                metering.timedOut() ? ", timed out" : metering.exceeded() ? ", ran out" : "");
    }
}
