package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Two candidates, term by term.
 *
 * @param terms the terms of either, those that separate them most first
 * @param values what else is said of either, those that differ first
 */
public record Comparison(Candidate first, Candidate second, List<Term> terms, List<Detail> values) {
    /** A term that a candidate lacks counts as 0. */
    public record Term(String name, double first, double second) {
        /** How much it favours the first candidate. */
        public double lead() {
            return first - second;
        }
    }

    /** A value that a candidate lacks is empty. */
    public record Detail(String name, String first, String second) {}

    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparing((Candidate c) -> c.veto() != null)
            .thenComparingInt(c -> c.grade().orElse(0))
            .thenComparingDouble(c -> -c.total().orElse(Double.NEGATIVE_INFINITY));

    /** The pick, then the others from best to worst: by grade and total, and the vetoed last. */
    public static List<Candidate> ranked(Choice choice) {
        List<Candidate> ranked = new ArrayList<>(choice.candidates());
        Collections.rotate(ranked.subList(0, choice.picked() + 1), 1);
        ranked.subList(choice.picked() == Choice.NONE ? 0 : 1, ranked.size()).sort(BEST_FIRST);
        return List.copyOf(ranked);
    }

    public static Comparison of(Candidate first, Candidate second) {
        Map<String, Double> ours = sums(first);
        Map<String, Double> theirs = sums(second);
        Map<String, String> ourWords = words(first);
        Map<String, String> theirWords = words(second);
        return new Comparison(
                first,
                second,
                names(ours, theirs)
                        .map(name -> new Term(name, ours.getOrDefault(name, 0.0), theirs.getOrDefault(name, 0.0)))
                        .sorted(Comparator.comparingDouble(term -> -Math.abs(term.lead())))
                        .toList(),
                names(ourWords, theirWords)
                        .map(name ->
                                new Detail(name, ourWords.getOrDefault(name, ""), theirWords.getOrDefault(name, "")))
                        .sorted(Comparator.comparing(detail -> detail.first().equals(detail.second())))
                        .toList());
    }

    private static Stream<String> names(Map<String, ?> first, Map<String, ?> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream()).distinct();
    }

    private static Map<String, Double> sums(Candidate candidate) {
        Map<String, Double> sums = new LinkedHashMap<>();
        candidate.terms().forEach(term -> sums.merge(term.name(), term.number(), Double::sum));
        return sums;
    }

    private static Map<String, String> words(Candidate candidate) {
        Map<String, String> words = new LinkedHashMap<>();
        candidate.values().forEach(value -> words.put(value.name(), Items.text(value)));
        return words;
    }
}
