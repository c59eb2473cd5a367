package fathom.viewer.ui.mind;

import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Stage;
import fathom.viewer.analysis.mind.Comparison;
import fathom.viewer.ui.sheet.Entry;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A choice's candidates, and two of them term by term. */
final class ChoiceRows {
    private static final int MOST_CANDIDATES = 8;

    private final MindModel mind;
    // The two that were clicked. They count only while they are among the turn's candidates.
    private @Nullable Candidate first;
    private @Nullable Candidate second;

    ChoiceRows(MindModel mind) {
        this.mind = mind;
    }

    void add(Stage stage, Choice choice, List<Entry> entries) {
        Candidate pick =
                choice.picked() == Choice.NONE ? null : choice.candidates().get(choice.picked());
        List<Candidate> ranked = Comparison.ranked(choice);
        entries.add(new Entry.Heading(
                stage.name() + ": " + choice.name() + (choice.reason().isEmpty() ? "" : ", by " + choice.reason())));
        if (ranked.isEmpty()) {
            return;
        }
        Candidate left = first != null && ranked.contains(first) ? first : ranked.get(0);
        Candidate right = second != null && ranked.contains(second) && !second.equals(left)
                ? second
                : ranked.stream()
                        .filter(candidate -> !candidate.equals(left))
                        .findFirst()
                        .orElse(left);

        for (Candidate candidate : ranked.subList(0, Math.min(ranked.size(), MOST_CANDIDATES))) {
            // Totals are compared only within a grade.
            DoubleSummaryStatistics totals = ranked.stream()
                    .filter(other -> other.grade().equals(candidate.grade()))
                    .flatMapToDouble(other -> other.total().stream())
                    .summaryStatistics();
            entries.add(option(
                    choice.scale(),
                    candidate,
                    totals,
                    candidate.equals(pick),
                    candidate.equals(left) || candidate.equals(right)));
        }
        if (ranked.size() > MOST_CANDIDATES) {
            entries.add(
                    Entry.muted("and " + (ranked.size() - MOST_CANDIDATES) + " more; click a tile to ask about any"));
        }
        compare(Comparison.of(left, right), entries);
    }

    private Entry option(
            @Nullable Scale scale,
            Candidate candidate,
            DoubleSummaryStatistics totals,
            boolean picked,
            boolean compared) {
        double total = candidate.total().orElse(Double.NaN);
        double range = totals.getMax() - totals.getMin();
        String veto = candidate.veto();
        return new Entry.Option(
                scale == null || candidate.grade().isEmpty()
                        ? null
                        : new Entry.Badge(
                                candidate.grade().getAsInt(), scale.grades().size()),
                candidate.action().toString(),
                candidate.total().isPresent() ? figure(total) : "",
                range > 0 ? 0.1 + 0.9 * (total - totals.getMin()) / range : 1,
                veto != null ? veto : picked ? "picked" : "",
                veto != null ? Entry.Tone.MUTED : Entry.Tone.PLAIN,
                compared,
                candidate,
                () -> choose(first, candidate),
                () -> choose(candidate, second));
    }

    private void choose(@Nullable Candidate left, @Nullable Candidate right) {
        first = left;
        second = right;
        mind.changed().fire();
    }

    static void compare(Comparison pair, List<Entry> entries) {
        entries.add(words(
                "", pair.first().action().toString(), pair.second().action().toString()));
        double largest = pair.terms().stream()
                .mapToDouble(term -> Math.max(Math.abs(term.first()), Math.abs(term.second())))
                .max()
                .orElse(1);
        for (Comparison.Term term : pair.terms()) {
            entries.add(new Entry.Bars(
                    term.name(),
                    figure(term.first()),
                    term.first() / largest,
                    figure(term.second()),
                    term.second() / largest));
        }
        pair.values().forEach(detail -> entries.add(words(detail.name(), detail.first(), detail.second())));
        List<Double> left = pair.first().totalsByDepth();
        List<Double> right = pair.second().totalsByDepth();
        for (int depth = 0; depth < Math.max(left.size(), right.size()); depth++) {
            entries.add(words(
                    "total at depth " + (depth + 1),
                    depth < left.size() ? figure(left.get(depth)) : "",
                    depth < right.size() ? figure(right.get(depth)) : ""));
        }
    }

    private static Entry words(String name, String left, String right) {
        return new Entry.Bars(name, left, Double.NaN, right, Double.NaN);
    }

    private static String figure(double number) {
        return String.format(Locale.ROOT, Math.abs(number) < 1000 ? "%.2f" : "%.0f", number);
    }
}
