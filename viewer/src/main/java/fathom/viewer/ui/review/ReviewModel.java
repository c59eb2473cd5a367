package fathom.viewer.ui.review;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.Outcome;
import fathom.viewer.analysis.review.HeatMap;
import fathom.viewer.analysis.review.Killer;
import fathom.viewer.analysis.review.Review;
import fathom.viewer.analysis.review.ReviewTable;
import fathom.viewer.analysis.review.TurningPoint;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Marker;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game's review as the lines of a pane. It is worked out while the pane is in view, and again as the game grows. */
public final class ReviewModel {
    private static final String STRIP = "Review";
    private static final int KILLERS_SHOWN = 40;

    public enum Page {
        MOMENTS("Moments"),
        KILLS("Kills"),
        FIGURES("Figures");

        private final String title;

        Page(String title) {
            this.title = title;
        }
    }

    private final GameModel game;
    private final MindModel mind;
    private final Latest job;
    private final Signal changed = new Signal();
    private @Nullable Review review;
    private @Nullable Timeline reviewed;
    private @Nullable String failure;
    private Page page = Page.MOMENTS;
    private @Nullable Team heatTeam;
    private boolean shown;

    public ReviewModel(GameModel game, MindModel mind, Workers workers) {
        this.game = game;
        this.mind = mind;
        job = new Latest(workers);
        game.timelineProperty().addListener((property, before, now) -> ask());
    }

    public Signal changed() {
        return changed;
    }

    public void show(boolean visible) {
        shown = visible;
        if (!visible && job.isRunning()) {
            job.cancel();
            reviewed = null;
        }
        if (!visible && heat().isPresent()) {
            mind.look(lens -> lens.withLayer(""));
        }
        ask();
    }

    public boolean isWorking() {
        return job.isRunning();
    }

    public List<Entry> entries() {
        Timeline timeline = game.timeline();
        List<Entry> entries = new ArrayList<>(List.of(new Entry.Heading(Outcome.describe(timeline))));
        entries.addAll(heatSwitches());
        entries.add(new Entry.Heading("What decided it"));
        entries.add(new Entry.Chips(Arrays.stream(Page.values())
                .map(each -> new Entry.Chip(each.title, each == page, () -> turnTo(each)))
                .toList()));
        if (review == null) {
            entries.add(failure == null ? Entry.muted("Working it out…") : new Entry.Note(failure, Entry.Tone.ALARM));
            return entries;
        }
        switch (page) {
            case MOMENTS -> addMoments(review, entries);
            case KILLS -> addKills(review, entries);
            case FIGURES -> ReviewTable.of(timeline, review).forEach(table -> add(table, entries));
        }
        return entries;
    }

    private void turnTo(Page next) {
        page = next;
        changed.fire();
    }

    private Optional<HeatMap.Name> heat() {
        return HeatMap.Name.parse(mind.lens().layer());
    }

    private List<Entry> heatSwitches() {
        Optional<HeatMap.Name> heat = heat();
        Team team = heat.isPresent() ? heat.get().team() : heatTeam;
        List<Entry.Chip> chips = new ArrayList<>();
        for (HeatMap.Subject subject : HeatMap.Subject.values()) {
            boolean on = heat.isPresent() && heat.get().subject() == subject;
            chips.add(new Entry.Chip(subject.title(), on, () -> tint(on ? null : subject, team)));
        }
        for (Team only : Team.BOTH) {
            HeatMap.Subject subject = heat.map(HeatMap.Name::subject).orElse(HeatMap.Subject.PRESENCE);
            chips.add(new Entry.Chip("only " + only, only == team, () -> tint(subject, only == team ? null : only)));
        }
        return List.of(new Entry.Heading("Heat maps"), new Entry.Chips(chips));
    }

    private void tint(HeatMap.@Nullable Subject subject, @Nullable Team team) {
        heatTeam = team;
        mind.look(lens -> lens.withLayer(subject == null ? "" : new HeatMap.Name(subject, team).toString()));
        changed.fire();
    }

    private void addMoments(Review found, List<Entry> entries) {
        for (TurningPoint point : found.turningPoints()) {
            boolean here = point.moment() == game.settled().moment();
            entries.add(new Entry.Twig(
                    0,
                    "Round " + point.round() + ": " + point.kind().words(),
                    point.gist(),
                    here,
                    () -> game.go(link(point))));
            if (here) {
                entries.add(new Entry.Note(point.sentence(), Entry.Tone.PLAIN));
            }
        }
        entries.add(Entry.muted(
                found.turningPoints().isEmpty()
                        ? "Nothing has decided it."
                        : "Click a death, then press K for its post-mortem."));
        found.caveats().forEach(caveat -> entries.add(Entry.muted(caveat)));
    }

    private void addKills(Review found, List<Entry> entries) {
        Timeline timeline = game.timeline();
        add(ReviewTable.of(timeline, found).get(0), entries);
        entries.add(new Entry.Heading("Who killed whom"));
        for (Killer killer : found.killers().stream().limit(KILLERS_SHOWN).toList()) {
            List<Object> parts = new ArrayList<>();
            for (int victim : killer.victims()) {
                Life life = timeline.life(victim);
                int turn = timeline.turnsBefore(life.death()) - 1;
                parts.add(parts.isEmpty() ? "" : ", ");
                parts.add(new Fact.Span(shortName(victim), Link.dragonAt(victim, timeline.turnStart(turn))));
            }
            parts.add(": " + killer.segments() + " segments");
            entries.add(Fact.of(shortName(killer.dragon()), parts.toArray()));
        }
        if (found.killers().size() > KILLERS_SHOWN) {
            entries.add(Entry.muted("and " + (found.killers().size() - KILLERS_SHOWN) + " more, which killed less"));
        }
    }

    private String shortName(int dragon) {
        return "#" + dragon + "\u00a0" + game.timeline().life(dragon).team();
    }

    private static void add(ReviewTable table, List<Entry> entries) {
        double most = table.rows().stream()
                .mapToLong(row -> Math.max(row.a(), row.b()))
                .max()
                .orElse(0);
        entries.add(new Entry.Heading(table.title()));
        entries.add(new Entry.Bars("", "team A", Double.NaN, "team B", Double.NaN));
        table.rows()
                .forEach(row -> entries.add(new Entry.Bars(
                        row.name(), String.valueOf(row.a()), row.a() / most, String.valueOf(row.b()), row.b() / most)));
    }

    private static Link link(TurningPoint point) {
        return point.dragon() == Board.NOBODY
                ? new Link(point.moment(), null)
                : Link.dragonAt(point.dragon(), point.moment());
    }

    // A review that is under way is let finish, or a game that keeps growing would never get one.
    private void ask() {
        Timeline timeline = game.timeline();
        if (!shown || job.isRunning() || timeline.equals(reviewed)) {
            return;
        }
        reviewed = timeline;
        job.run(() -> Review.of(timeline), this::take, cause -> {
            failure = Failures.describe(cause);
            changed.fire();
        });
    }

    private void take(Review found) {
        review = found;
        game.mark(
                STRIP,
                found.turningPoints().stream()
                        .map(point -> new Marker(link(point), point.sentence()))
                        .toList());
        changed.fire();
        ask();
    }
}
