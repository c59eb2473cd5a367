package fathom.lab.tune;

import fathom.engine.arena.GameRecord;
import fathom.engine.arena.Indicator;
import fathom.engine.io.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a game is worth to a bot: its points, and some indicators.
 *
 * @param mix by an indicator's key, the points that one unit of it is worth
 */
record Objective(Map<String, Double> mix) {
    static final Objective SCORE = new Objective(Map.of());

    Objective {
        mix = new TreeMap<>(mix);
    }

    /** @param terms each {@code INDICATOR=WORTH} */
    static Objective parse(List<String> terms) {
        List<String> keys =
                Arrays.stream(Indicator.values()).map(Indicator::key).toList();
        Map<String, Double> mix = new TreeMap<>();
        for (String term : terms) {
            String[] parts = term.split("=", 2);
            String key = parts[0].strip();
            if (!keys.contains(key)) {
                throw new InputException("'" + key + "' is not an indicator; they are " + String.join(", ", keys));
            }
            mix.put(key, Numbers.parse(parts.length == 2 ? parts[1] : "", term, "queenAlive=0.5"));
        }
        return new Objective(mix);
    }

    /** The mean over those of the games that the bot played. */
    double of(List<GameRecord> games, int bot) {
        return games.stream()
                .filter(game -> game.has(bot))
                .mapToDouble(game -> game.points(bot) + indicators(game.side(bot)))
                .average()
                .orElse(0);
    }

    private double indicators(GameRecord.Side side) {
        return mix.entrySet().stream()
                .mapToDouble(term -> term.getValue() * side.indicators().getOrDefault(term.getKey(), 0.0))
                .sum();
    }
}
