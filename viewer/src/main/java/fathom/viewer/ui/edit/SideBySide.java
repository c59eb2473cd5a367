package fathom.viewer.ui.edit;

import fathom.engine.api.Action;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.viewer.analysis.mind.Change;
import fathom.viewer.analysis.mind.Comparison;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One turn under two builds, as the lines of a pane. */
final class SideBySide {
    private static final int MOST_ACTIONS = 6;

    private SideBySide() {}

    static List<Entry> alone(Explanation now) {
        List<Entry> entries = new ArrayList<>(List.of(
                heading(now),
                Fact.of("Chooses", now.chosen().action()),
                Fact.of("Played", now.played().action())));
        failure("It", now, entries);
        return entries;
    }

    static List<Entry> of(Explanation old, Explanation now) {
        Change change = Change.of(old, now);
        List<Entry> entries = new ArrayList<>();
        entries.add(heading(now));
        entries.add(new Entry.Note(verdict(change) + " " + now.played().action() + " was played.", Entry.Tone.PLAIN));
        failure("The old one", old, entries);
        failure("The new one", now, entries);
        entries.add(words("", "old", "new"));
        entries.add(words("chooses", change.before().toString(), change.after().toString()));
        totals(old, now, entries);
        if (!change.moved().isEmpty()) {
            entries.add(new Entry.Heading("Terms that moved"));
        }
        for (Change.Moved moved : change.moved()) {
            entries.add(
                    Fact.of(moved.action().toString(), moved.term() + ": " + moved.before() + " → " + moved.after()));
        }
        return entries;
    }

    private static String verdict(Change change) {
        if (change.changesAction()) {
            return "The decision has changed.";
        }
        return change.changesSonar() ? "The action is the same, and the sonars differ." : "The decision is the same.";
    }

    private static Entry heading(Explanation turn) {
        return new Entry.Heading("Round " + turn.round() + ", dragon " + turn.dragon());
    }

    private static void failure(String who, Explanation turn, List<Entry> entries) {
        if (turn.failure() != null) {
            entries.add(new Entry.Note(who + " " + turn.failure(), Entry.Tone.ALARM));
        }
    }

    /** Those of the last choice, which is the one that stood. */
    private static void totals(Explanation old, Explanation now, List<Entry> entries) {
        Choice after = last(now.all(Choice.class).stream()).orElse(null);
        Choice before = after == null
                ? null
                : last(old.all(Choice.class).stream()
                                .filter(choice -> choice.name().equals(after.name())))
                        .orElse(null);
        if (before == null || after == null) {
            return;
        }
        double largest = Stream.concat(before.candidates().stream(), after.candidates().stream())
                .flatMapToDouble(candidate -> candidate.total().stream())
                .map(Math::abs)
                .max()
                .orElse(1);
        List<Action> actions = Stream.concat(
                        Stream.of(old.chosen().action(), now.chosen().action()),
                        Comparison.ranked(after).stream().map(Candidate::action))
                .distinct()
                .limit(MOST_ACTIONS)
                .toList();
        for (Action action : actions) {
            Optional<Candidate> left = Change.playing(before, action);
            Optional<Candidate> right = Change.playing(after, action);
            if (left.isPresent() || right.isPresent()) {
                entries.add(new Entry.Bars(
                        action.toString(), figure(left), total(left) / largest, figure(right), total(right) / largest));
            }
        }
    }

    private static Optional<Choice> last(Stream<Choice> choices) {
        return choices.reduce((earlier, later) -> later);
    }

    private static double total(Optional<Candidate> candidate) {
        return candidate.map(found -> found.total().orElse(Double.NaN)).orElse(Double.NaN);
    }

    private static String figure(Optional<Candidate> candidate) {
        return candidate
                .map(found -> found.veto() != null
                        ? "vetoed"
                        : (found.grade().isPresent() ? "[" + found.grade().getAsInt() + "] " : "")
                                + (found.total().isPresent()
                                        ? Items.text(found.total().getAsDouble())
                                        : ""))
                .orElse("");
    }

    private static Entry words(String name, String left, String right) {
        return new Entry.Bars(name, left, Double.NaN, right, Double.NaN);
    }
}
