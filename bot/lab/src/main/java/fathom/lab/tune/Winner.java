package fathom.lab.tune;

import java.util.List;
import java.util.stream.IntStream;

/** Where the search ended, for each dial in order. */
record Winner(List<Tuned> weights) {
    /** @param evidence as {@link Spsa#evidence} */
    record Tuned(Dial dial, double value, double evidence) {}

    static Winner of(List<Dial> dials, List<Spsa> searches) {
        return new Winner(IntStream.range(0, dials.size())
                .mapToObj(i -> {
                    Dial dial = dials.get(i);
                    double moves = searches.stream()
                            .mapToDouble(search -> search.best(i) - dial.start())
                            .sum();
                    double evidence = searches.stream()
                            .mapToDouble(search -> search.evidence(i))
                            .sum();
                    return new Tuned(
                            dial,
                            dial.setting(dial.start() + moves / searches.size()),
                            evidence / Math.sqrt(searches.size()));
                })
                .toList());
    }

    double[] values() {
        return weights.stream().mapToDouble(Tuned::value).toArray();
    }

    boolean moved() {
        return weights.stream().anyMatch(tuned -> tuned.value() != tuned.dial().start());
    }
}
