package fathom.lab.tune;

import java.util.Map;
import java.util.function.Function;

/**
 * The trials of one {@link Spsa} search. A trial is played from what was known a fixed number of trials before it. So
 * threads do not wait on one long game, and it does not matter which game ends first.
 */
final class Search extends Trials {
    private static final int LEAST_LAG = 8;

    private final Study study;
    private final Spsa spsa;
    private final int lag;
    private final Function<double[], Map<String, Double>> toWeights;

    Search(Study study, int shard, int count, int threads, Function<double[], Map<String, Double>> toWeights) {
        super(count);
        this.study = study;
        this.toWeights = toWeights;
        spsa = new Spsa(study.weights(), study.seedOf("signs " + shard), study.rate(), study.shards(), count);
        lag = Math.max(LEAST_LAG, 2 * threads);
    }

    @Override
    public String label(int bot, String name) {
        return bot > SECOND ? name : name + (bot == FIRST ? " (plus, " : " (minus, ") + study.tag() + ")";
    }

    @Override
    public boolean isReady(int game) {
        return learnBefore(trialOf(game) - lag + 1);
    }

    @Override
    public Map<Integer, Map<String, Double>> weights(int game) {
        return Map.of(
                FIRST,
                toWeights.apply(spsa.setting(trialOf(game), 1)),
                SECOND,
                toWeights.apply(spsa.setting(trialOf(game), -1)));
    }

    /** The values that trials are now played around. */
    double[] centre() {
        return spsa.setting(0, 0);
    }

    /** Once every game has been played. */
    Spsa finish() {
        learnBefore(count());
        return spsa;
    }

    private boolean learnBefore(int trial) {
        while (spsa.learnt() < trial && isOver(spsa.learnt())) {
            spsa.learn(lead(spsa.learnt(), study.objective()));
        }
        return spsa.learnt() >= trial;
    }
}
