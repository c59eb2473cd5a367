package fathom.viewer.ui.mind;

import fathom.engine.api.Torus;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Stage;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Foothold;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.mind.Grading;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.threat.Danger;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Strike;
import fathom.viewer.analysis.threat.Surprise;
import fathom.viewer.analysis.threat.ThreatText;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Subject;
import fathom.viewer.paint.Thoughts;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** How safe a dragon thought each landing was, what it played, and what was true. */
public final class SafetyTopic implements Topic {
    private static final int MOST_LANDINGS = 12;

    private final GameModel game;
    private final MindModel mind;
    private final Query<Integer, Optional<Surprise>> surprises;

    public SafetyTopic(GameModel game, MindModel mind, Workers workers) {
        this.game = game;
        this.mind = mind;
        surprises = new Query<>(workers, mind.changed()::fire);
    }

    /** All that is known of one landing, a line each, for its tooltip on the board. */
    public static String card(Foothold foothold, Torus torus) {
        List<String> lines = new ArrayList<>();
        Scale.Grade grade = foothold.grade();
        lines.add(foothold.action() + " to " + torus.name(foothold.tile())
                + (foothold.played() ? ", played" : foothold.picked() ? ", picked" : ""));
        if (grade != null) {
            lines.add(grade.name() + ": " + grade.meaning());
        }
        Candidate candidate = foothold.candidate();
        if (candidate != null) {
            lines.add(candidate.values().stream()
                    .map(value -> value.name() + " " + Items.text(value))
                    .collect(Collectors.joining(", ")));
            lines.add(candidate.veto() == null ? "" : "Dropped: " + candidate.veto());
        }
        if (foothold.truth() != null) {
            lines.add("In truth: " + ThreatText.describe(foothold.truth()));
        }
        return lines.stream()
                .filter(line -> !line.isEmpty())
                .map(SafeText::escape)
                .collect(Collectors.joining("\n"));
    }

    @Override
    public Set<Overlay> overlays() {
        return Set.of(Overlay.TIERS, Overlay.LANDINGS, Overlay.STRIKES);
    }

    @Override
    public void leave() {
        mind.look(lens -> lens.withLayer(""));
    }

    @Override
    public boolean isWorking() {
        return surprises.isWorking();
    }

    @Override
    public List<Entry> entries(Insight insight) {
        if (game.timeline().isUnderOldRules()) {
            return List.of(
                    Entry.muted("Under the old rules there are no queens to grade, and no strikes to work out."));
        }
        List<Entry> entries = new ArrayList<>();
        Grading grading = insight.grading();
        if (grading != null) {
            thought(insight, grading, entries);
        }
        insight.footholds().stream().filter(Foothold::played).findFirst().ifPresent(played -> truth(played, entries));
        surprise(insight, entries);
        long misjudged =
                insight.footholds().stream().filter(Foothold::isMisjudged).count();
        if (misjudged > 0) {
            entries.add(new Entry.Note(
                    misjudged + (misjudged == 1 ? " landing was" : " landings were")
                            + " called safe but could be struck.",
                    Entry.Tone.ALARM));
        }
        entries.add(new Entry.Heading("Landings"));
        insight.ranked().stream().limit(MOST_LANDINGS).forEach(foothold -> entries.add(option(foothold)));
        if (insight.footholds().size() > MOST_LANDINGS) {
            entries.add(Entry.muted(
                    "and " + (insight.footholds().size() - MOST_LANDINGS) + " more; hover over them on the board"));
        }
        reasons(insight, entries);
        if (grading != null && grading.choice() != null && grading.choice().scale() != null) {
            legend(grading.choice().scale(), entries);
        }
        return entries;
    }

    private static void thought(Insight insight, Grading grading, List<Entry> entries) {
        if (insight.explanation() != null
                && !grading.bot().equals(insight.explanation().bot())) {
            entries.add(Entry.muted("Her bot gives no tiers, so " + grading.bot() + " grades her. This is advice."));
        }
        Choice choice = grading.choice();
        if (grading.pickTier().isPresent() && choice != null) {
            String action =
                    grading.pick() == null ? "no move" : grading.pick().action().toString();
            entries.add(Fact.of(
                    "Pick",
                    action + ", " + grading.grade(grading.pickTier().getAsInt()).name() + "; " + choice.reason()));
        }
        String grade = grading.playedTier().isPresent()
                ? grading.grade(grading.playedTier().getAsInt()).name()
                : "not graded: " + grading.notGraded();
        entries.add(Fact.of("Played", insight.played() + ", " + grade));
    }

    private void truth(Foothold played, List<Entry> entries) {
        Landing landing = played.truth();
        if (landing == null) {
            return;
        }
        entries.add(Fact.of("In truth", ThreatText.describe(landing)));
        Danger danger = landing.danger();
        for (Strike strike :
                danger == null ? List.<Strike>of() : danger.strikes().found()) {
            entries.add(Fact.of("Strike", Fact.dragon(strike.attacker()), " by " + ThreatText.witness(strike)));
        }
    }

    private void surprise(Insight insight, List<Entry> entries) {
        Timeline timeline = game.timeline();
        Life life = timeline.life(insight.dragon());
        if (!life.dies()) {
            return;
        }
        surprises.ask(life.id(), () -> Surprise.of(timeline, life.id()));
        Optional<Surprise> found = surprises.answer(life.id());
        if (found != null && found.isPresent() && insight.turn() >= found.get().turn()) {
            List<Object> parts = new ArrayList<>(List.of(found.get().sentence() + " "));
            found.get().dragons().stream().distinct().forEach(id -> parts.addAll(List.of(Fact.dragon(id), " ")));
            entries.add(Fact.of("Then", parts.toArray()));
        }
    }

    private Entry option(Foothold foothold) {
        List<String> remarks = new ArrayList<>();
        if (foothold.played() || foothold.picked()) {
            remarks.add(foothold.played() ? "played" : "picked");
        }
        if (foothold.truth() != null) {
            remarks.add("truly " + foothold.truth().level().words());
        }
        if (foothold.candidate() != null && foothold.candidate().veto() != null) {
            remarks.add("dropped: " + foothold.candidate().veto());
        }
        Runnable pin = () -> game.pin(new Subject.Tile(foothold.tile()));
        return new Entry.Option(
                foothold.place() == 0 ? null : new Entry.Badge(foothold.place(), foothold.grades()),
                foothold.action().toString(),
                "",
                Double.NaN,
                String.join("; ", remarks),
                foothold.isStruck() ? Entry.Tone.ALARM : foothold.isDropped() ? Entry.Tone.MUTED : Entry.Tone.PLAIN,
                game.pinnedTile().orElse(-1) == foothold.tile(),
                foothold.candidate() != null
                        ? foothold.candidate()
                        : Candidate.of(foothold.action(), foothold.tile()).build(),
                pin,
                pin);
    }

    // Whatever else the grading stage traced is its evidence: threats, closed portals and margins, for our bot.
    private void reasons(Insight insight, List<Entry> entries) {
        List<Entry.Chip> chips = new ArrayList<>(List.of(
                Switches.overlay(game, Overlay.TIERS, "Tiers"),
                Switches.overlay(game, Overlay.LANDINGS, "True landings"),
                Switches.overlay(game, Overlay.STRIKES, "True strikes")));
        List<Entry> marks = new ArrayList<>();
        Torus torus = game.timeline().map().torus();
        for (Stage stage : insight.explanation() == null
                ? List.<Stage>of()
                : insight.explanation().stages()) {
            for (Item item : Thoughts.grades(stage) ? stage.items() : List.<Item>of()) {
                if (item instanceof Layer layer) {
                    chips.add(Switches.layer(mind, layer.name()));
                } else if (item instanceof Mark mark) {
                    marks.add(BeliefsTopic.describe(mark, torus));
                }
            }
        }
        if (!marks.isEmpty()) {
            entries.add(new Entry.Heading("What it weighed"));
            entries.addAll(marks);
        }
        entries.add(new Entry.Heading("On the board"));
        entries.add(new Entry.Chips(chips));
    }

    private static void legend(Scale scale, List<Entry> entries) {
        entries.add(new Entry.Heading("Tiers"));
        scale.grades().forEach(grade -> entries.add(Fact.of(grade.name(), grade.meaning())));
    }
}
