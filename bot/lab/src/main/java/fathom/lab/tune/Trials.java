package fathom.lab.tune;

import fathom.engine.arena.GameRecord;
import fathom.engine.arena.Run;
import fathom.engine.arena.Schedule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Compares bots 0 and 1 of a run, which are two settings of one bot; any others are the panel. A trial is one map and seed
 * of the run's round robin, of which only some pairs are played: the two settings against each other or, with a panel,
 * each against the same opponent.
 */
abstract class Trials implements Schedule {
    static final int FIRST = 0;
    static final int SECOND = 1;

    private final int count;
    private final Map<Integer, List<GameRecord>> played = new HashMap<>();
    private int panel;
    private int pairings = 1;

    Trials(int count) {
        this.count = count;
    }

    static int gamesInEach(int panel) {
        return panel == 0 ? 2 : 4;
    }

    @Override
    public IntStream games(Run run) {
        panel = run.bots().size() - 2;
        pairings = run.pairings();
        return IntStream.range(0, count).flatMap(trial -> {
            // The opponent changes once the maps have gone round, so that each meets every map.
            int opponent =
                    panel == 0 ? SECOND : 2 + trial / Math.max(1, run.maps().size()) % panel;
            return IntStream.range(trial * pairings, (trial + 1) * pairings)
                    .filter(pair -> run.fixture(2 * pair).botA() <= SECOND
                            && run.fixture(2 * pair).botB() == opponent)
                    .flatMap(pair -> IntStream.of(2 * pair, 2 * pair + 1));
        });
    }

    @Override
    public void ended(GameRecord game) {
        played.computeIfAbsent(trialOf(game.number()), unused -> new ArrayList<>())
                .add(game);
    }

    final int count() {
        return count;
    }

    final int trialOf(int game) {
        return game / 2 / pairings;
    }

    final boolean isOver(int trial) {
        return played.getOrDefault(trial, List.of()).size() == gamesInEach(panel);
    }

    /** Half of what the first setting made more than the second, so from -0.5 to 0.5 for the score alone. */
    final double lead(int trial, Objective objective) {
        // In order, so that the sums do not depend on which game ended first.
        List<GameRecord> games = played.getOrDefault(trial, List.of()).stream()
                .sorted(Comparator.comparingInt(GameRecord::number))
                .toList();
        return (objective.of(games, FIRST) - objective.of(games, SECOND)) / 2;
    }
}
