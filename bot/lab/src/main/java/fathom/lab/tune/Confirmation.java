package fathom.lab.tune;

import fathom.engine.arena.Digests;
import fathom.engine.arena.PairSample;
import java.util.Map;
import java.util.stream.IntStream;

/** The tuned weights against the starting ones, judged by the score alone. */
final class Confirmation extends Trials {
    private final Map<String, Double> tuned;

    Confirmation(int count, Map<String, Double> tuned) {
        super(count);
        this.tuned = tuned;
    }

    @Override
    public String label(int bot, String name) {
        return bot == FIRST ? name + " (tuned, " + Digests.of(tuned.toString()).substring(0, 8) + ")" : name;
    }

    @Override
    public Map<Integer, Map<String, Double>> weights(int game) {
        return Map.of(FIRST, tuned);
    }

    /** A half, plus the tuned weights' lead in each trial that is over. */
    PairSample sample() {
        PairSample sample = new PairSample();
        IntStream.range(0, count())
                .filter(this::isOver)
                .forEach(trial -> sample.add(0.5 + lead(trial, Objective.SCORE)));
        return sample;
    }
}
