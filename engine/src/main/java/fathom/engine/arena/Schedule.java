package fathom.engine.arena;

import java.util.Map;
import java.util.stream.IntStream;

/**
 * Which of a run's games an arena plays, and with what weights. Games begin in the order of their numbers. The arena
 * calls it from one thread at a time.
 */
public interface Schedule {
    /** Their numbers, rising. */
    IntStream games(Run run);

    /** What the run calls a bot. It must tell apart all that {@link #weights} can make of one. */
    default String label(int bot, String name) {
        return name;
    }

    /** Is told of each of its games, in any order, and first of those in the results file. */
    default void ended(GameRecord game) {}

    /** Whether a game can begin, or must wait for an earlier one to end. */
    default boolean isReady(int game) {
        return true;
    }

    /** For a game that now begins: by bot, weights that replace those it was named with. Only Java bots take them. */
    default Map<Integer, Map<String, Double>> weights(int game) {
        return Map.of();
    }
}
