package fathom.lab.tune;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.arena.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpsaTest {
    private static final int TRIALS = 600;
    private static final int RUNS = 20;

    /** Ten weights of very different sizes, each 1.5 steps from its best, at a cost of 3 Elo for a squared step. */
    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void findsMostOfAKnownGainFromWinsAndLossesAlone(int shards) {
        List<Dial> dials = IntStream.range(0, 10)
                .mapToObj(i -> new Dial("w" + i, 5 * Math.pow(3, i - 5), 0, 10_000, Math.pow(3, i - 5), false))
                .toList();
        ToDoubleFunction<double[]> elo = values -> IntStream.range(0, values.length)
                .mapToDouble(i -> -3 * Math.pow(values[i] / dials.get(i).step() - (i % 2 == 0 ? 3.5 : 6.5), 2))
                .sum();
        double left = IntStream.range(0, RUNS)
                .mapToDouble(seed ->
                        -elo.applyAsDouble(tune(dials, elo, seed, shards).values()) / RUNS)
                .sum();
        assertEquals(
                -67.5, elo.applyAsDouble(dials.stream().mapToDouble(Dial::start).toArray()), 1e-9);
        assertTrue(left < 67.5 / 3, left + " Elo were left");
    }

    @Test
    void leavesOneEndOfARangeAndStopsAtTheOtherInWholeNumbers() {
        List<Dial> dials = List.of(new Dial("up", 0, 0, 3, 0.5, true), new Dial("down", 1, 0.123, 1, 0.2, false));
        Winner winner = tune(
                dials,
                values -> {
                    assertTrue(List.of(0.0, 1.0, 2.0, 3.0).contains(values[0]), values[0] + " is not allowed");
                    assertTrue(0.123 <= values[1] && values[1] <= 1, values[1] + " is not allowed");
                    return 100 * values[0] - 500 * values[1];
                },
                1,
                1);
        assertEquals(3, winner.values()[0]);
        assertEquals(0.123, winner.values()[1], 0.05);
        assertTrue(winner.weights().get(0).evidence() > 2
                && winner.weights().get(1).evidence() < -2);
    }

    @Test
    void aWeightThatDoesNothingSeldomHasEvidence() {
        List<Dial> dials = IntStream.range(0, 20)
                .mapToObj(i -> new Dial("w" + i, 0, -9, 9, 1, false))
                .toList();
        long alarms = IntStream.range(0, RUNS)
                .mapToObj(seed -> tune(dials, values -> 0, seed, 2))
                .flatMap(winner -> winner.weights().stream())
                .filter(tuned -> Math.abs(tuned.evidence()) > 2)
                .count();
        assertEquals(0.045, alarms / (20.0 * RUNS), 0.03);
    }

    private static Winner tune(List<Dial> dials, ToDoubleFunction<double[]> elo, int seed, int shards) {
        Random luck = new Random(seed);
        List<Spsa> searches = new ArrayList<>();
        for (int shard = 0; shard < shards; shard++) {
            Spsa spsa = new Spsa(dials, 100L * seed + shard, 1, shards, TRIALS / shards);
            for (int trial = 0; trial < TRIALS / shards; trial++) {
                double chance = Score.expected(
                        elo.applyAsDouble(spsa.setting(trial, 1)) - elo.applyAsDouble(spsa.setting(trial, -1)));
                spsa.learn(luck.doubles(2).filter(roll -> roll < chance).count() / 2.0 - 0.5);
            }
            searches.add(spsa);
        }
        return Winner.of(dials, searches);
    }
}
