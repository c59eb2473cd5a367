package fathom.viewer.ui.mind;

import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Message;
import fathom.engine.api.trace.Source;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.Walk;
import fathom.viewer.analysis.mind.BeliefText;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** One step of a decision: where it lies among the others, the action so far, and what it added. */
public final class StepTopic implements Topic {
    private static final int MOST_BELIEFS = 6;

    private final GameModel game;
    private final MindModel mind;
    private final ChoiceRows choices;

    public StepTopic(GameModel game, MindModel mind) {
        this.game = game;
        this.mind = mind;
        choices = new ChoiceRows(mind);
    }

    @Override
    public Set<Overlay> overlays() {
        return Set.of();
    }

    @Override
    public List<Entry> entries(Insight insight) {
        Explanation explanation = insight.explanation();
        Walk.Step step = mind.stepper().step().orElse(null);
        if (explanation == null || step == null) {
            return List.of(Entry.muted("Choose a bot above to step through its decision."));
        }
        List<Walk.Step> steps = mind.stepper().steps();
        List<Entry> entries = new ArrayList<>(stages(steps));
        entries.add(new Entry.Heading(step.title()));
        entries.add(Fact.of("So far", soFar(step)));
        Stage stage = step.stage();
        if (stage != null) {
            added(step, stage, explanation.round(), entries);
        } else if (mind.stepper().index() == 0) {
            observed(insight, entries);
        } else {
            replied(explanation, entries);
        }
        if (steps.size() == 2) {
            entries.add(Entry.muted("Its trace has no stages on this turn."));
        }
        return entries;
    }

    // The depths of a search get a row of their own, and only while it is the stage in hand.
    private List<Entry> stages(List<Walk.Step> steps) {
        List<Entry.Chip> stages = new ArrayList<>();
        List<Entry.Chip> depths = new ArrayList<>();
        int at = mind.stepper().index();
        for (int first = 0, last = 0; last < steps.size(); last++) {
            if (steps.get(last).depth() == 0) {
                boolean here = first <= at && at <= last;
                stages.add(chip(steps.get(last).name(), here, last));
                for (int i = first; here && first < last && i <= last; i++) {
                    depths.add(chip((i == first ? "depth " : "") + (i - first + 1), i == at, i));
                }
                first = last + 1;
            }
        }
        return depths.isEmpty()
                ? List.of(new Entry.Chips(stages))
                : List.of(new Entry.Chips(stages), new Entry.Chips(depths));
    }

    private Entry.Chip chip(String text, boolean on, int step) {
        return new Entry.Chip(text, on, () -> mind.stepper().go(step));
    }

    private static String soFar(Walk.Step step) {
        Action action = step.action();
        if (action == null) {
            return "no action";
        }
        if (action.equals(step.before())) {
            return action + ", unchanged";
        }
        return action + (step.before() == null ? ", set here" : ", changed here from " + step.before());
    }

    private void added(Walk.Step step, Stage stage, int round, List<Entry> entries) {
        Torus torus = game.timeline().map().torus();
        step.own(Choice.class).forEach(choice -> choices.add(stage, choice, entries));
        step.own(Value.class).forEach(value -> entries.add(Fact.of(value.name(), Items.text(value))));
        step.own(Message.class).forEach(message -> entries.add(told(message)));
        believed(step.own(Belief.class), round, entries);
        switches(step, entries);
        Map<String, Boolean> shown = new HashMap<>();
        for (Mark mark : step.own(Mark.class)) {
            if (shown.computeIfAbsent(mark.name(), name -> mind.stepper().isShown(name, step))) {
                List<Object> parts = new ArrayList<>(List.of(mark.label() + " "));
                mark.tiles().stream()
                        .filter(tile -> tile >= 0 && tile < torus.tiles())
                        .reduce((first, last) -> last)
                        .ifPresent(tile -> parts.add(Fact.tile(torus, tile)));
                entries.add(Fact.of(mark.name(), parts.toArray()));
            }
        }
        if (stage.items().isEmpty()) {
            entries.add(Entry.muted("This stage added nothing."));
        }
    }

    private void switches(Walk.Step step, List<Entry> entries) {
        List<Entry.Chip> chips = new ArrayList<>();
        step.own(Mark.class).stream().map(Mark::name).distinct().forEach(name -> {
            boolean on = mind.stepper().isShown(name, step);
            chips.add(new Entry.Chip(name, on, () -> mind.look(lens -> lens.withMark(name, !on))));
        });
        for (Layer layer : step.own(Layer.class)) {
            boolean on = layer.name().equals(mind.lens().layer());
            chips.add(new Entry.Chip(
                    layer.name(), on, () -> mind.look(lens -> lens.withLayer(on ? "" : layer.name()))));
        }
        if (!chips.isEmpty()) {
            entries.add(new Entry.Heading("On the board"));
            entries.add(new Entry.Chips(chips));
        }
    }

    private void believed(List<Belief> beliefs, int round, List<Entry> entries) {
        if (beliefs.isEmpty()) {
            return;
        }
        Torus torus = game.timeline().map().torus();
        // News from others is what a dragon could not have seen for itself, so it comes first.
        List<Belief> fresh = beliefs.stream()
                .filter(belief ->
                        belief.source().round() >= round - (belief.source().way() == Source.Way.HEARD ? 1 : 0))
                .sorted(Comparator.comparing((Belief belief) -> belief.source().way() != Source.Way.HEARD)
                        .thenComparing(belief -> !(belief instanceof Belief.Head || belief instanceof Belief.Dead)))
                .toList();
        entries.add(new Entry.Heading(beliefs.size() + " beliefs, " + fresh.size() + " of them fresh"));
        fresh.stream()
                .limit(MOST_BELIEFS)
                .forEach(belief -> entries.add(Fact.of(
                        belief.source().way().name().toLowerCase(Locale.ROOT), BeliefText.claim(belief, torus))));
    }

    private static Fact told(Message message) {
        if (message instanceof Message.Sent sent) {
            return Fact.of("Sends " + sent.slot(), sent.meaning());
        }
        return message instanceof Message.Accepted accepted
                ? Fact.of("Accepts", accepted.meaning())
                : Fact.of("Rejects", ((Message.Rejected) message).reason());
    }

    private void observed(Insight insight, List<Entry> entries) {
        Observation view = game.timeline().observation(insight.turn());
        long others = IntStream.range(0, view.segmentCount())
                .map(view::segmentDragon)
                .filter(id -> id != view.id())
                .distinct()
                .count();
        entries.add(Fact.of(
                "Itself",
                "length " + view.length() + ", facing " + view.facing() + ", at ",
                Fact.tile(view.torus(), view.head())));
        entries.add(Fact.of("Its team", view.unitCount() + " of at most " + view.unitLimit()));
        entries.add(Fact.of(
                "In view",
                "pearls "
                        + IntStream.range(0, Observation.CELLS)
                                .filter(view::hasPearl)
                                .count() + ", other dragons " + others));
        entries.add(Fact.of("Inbox", view.messageCount() == 0 ? "empty" : view.messageCount() + " to read"));
    }

    private static void replied(Explanation explanation, List<Entry> entries) {
        explanation
                .chosen()
                .sonars()
                .forEach((slot, value) -> entries.add(Fact.of("Sonar " + slot, Long.toUnsignedString(value))));
        if (explanation.indicator() != null) {
            entries.add(Fact.of("Indicator", explanation.indicator()));
        }
        explanation.log().forEach(line -> entries.add(Fact.of("Log", line)));
        entries.add(Fact.of(
                "Played",
                explanation.played().action() + ", " + explanation.agreement().words()));
        entries.add(Entry.muted("One more step makes the move."));
    }
}
