package fathom.lab.tune;

import fathom.engine.api.Spelling;
import fathom.engine.api.Weight;
import fathom.engine.host.Tuning;
import fathom.engine.io.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the weights to tune, from names and patterns as typed. */
final class Dials {
    private Dials() {}

    /**
     * In the bot's own order, less any whose range is one value.
     *
     * @param choices each {@code PATTERN} or {@code PATTERN=STEP}; where several give a weight a step, the last wins
     * @param wholePatterns of those that take only whole numbers
     */
    static List<Dial> choose(Tuning bot, List<String> choices, List<String> wholePatterns) {
        List<Weight> weights =
                bot.settings().stream().map(Tuning.Setting::weight).toList();
        if (weights.isEmpty()) {
            throw new InputException("it has no weights; a BotProvider declares them in weights()");
        }
        Set<Weight> chosen = new HashSet<>();
        Map<Weight, Double> steps = new HashMap<>();
        for (String choice : choices) {
            String[] parts = choice.split("=", 2);
            for (Weight weight : matching(parts[0].strip(), weights)) {
                chosen.add(weight);
                if (parts.length == 2) {
                    steps.put(weight, step(parts[1], choice));
                }
            }
        }
        Set<Weight> whole = new HashSet<>();
        wholePatterns.forEach(pattern -> whole.addAll(matching(pattern.strip(), weights)));
        List<Dial> dials = new ArrayList<>();
        for (Tuning.Setting setting : bot.settings()) {
            Weight weight = setting.weight();
            if (chosen.contains(weight) && weight.min() < weight.max()) {
                boolean isWhole = whole.contains(weight);
                double step = steps.getOrDefault(weight, Dial.usualStep(weight, setting.value(), isWhole));
                if (isWhole && (step < 0.5 || Math.ceil(weight.min()) >= Math.floor(weight.max()))) {
                    throw new InputException("weight '" + weight.key()
                            + "' is whole, so it needs a step of at least 0.5 and two whole numbers in its range");
                }
                dials.add(new Dial(weight.key(), setting.value(), weight.min(), weight.max(), step, isWhole));
            }
        }
        if (dials.isEmpty()) {
            throw new InputException("the range of each chosen weight is one value, so there is nothing to tune");
        }
        return dials;
    }

    private static double step(String text, String choice) {
        double step = Numbers.parse(text, choice, "food=0.5");
        if (step <= 0) {
            throw new InputException("the step in '" + choice + "' must be above 0");
        }
        return step;
    }

    private static List<Weight> matching(String pattern, List<Weight> weights) {
        Pattern glob = Pattern.compile(
                Arrays.stream(pattern.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
        List<Weight> found = weights.stream()
                .filter(weight -> names(weight).anyMatch(glob.asMatchPredicate()))
                .toList();
        if (found.isEmpty()) {
            String nearest = weights.stream()
                    .flatMap(Dials::names)
                    .min(Comparator.comparingInt(name -> Spelling.editsOfWeight(pattern, name)))
                    .orElseThrow();
            throw new InputException("no weight matches '" + pattern + "'; did you mean '" + nearest + "'?");
        }
        return found;
    }

    /** So {@code eat@poor@late} is reached by {@code eat}, {@code eat@poor} and {@code eat@late} too. */
    private static Stream<String> names(Weight weight) {
        return Stream.of(
                        weight,
                        weight.inPhase(""),
                        weight.inGroup(""),
                        weight.inGroup("").inPhase(""))
                .map(Weight::key);
    }
}
