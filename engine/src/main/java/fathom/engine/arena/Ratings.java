package fathom.engine.arena;

import fathom.engine.api.Team;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Elo ratings from an extended Kalman filter. A bot's strength in a game is its rating, plus its offset for that map,
 * plus a bonus if it owns dragon 0. A build never changes, so there is no drift between games.
 */
public final class Ratings {
    public static final double MEAN = 1500;
    public static final double RATING_DEVIATION = 350;
    public static final double OFFSET_DEVIATION = 60;
    public static final double FIRST_MOVE = 20;

    private static final double PER_POINT = Math.log(10) / 400;
    private static final int PASSES = 6;

    /** @param deviation one standard deviation */
    public record Estimate(double value, double deviation) {}

    private final int bots;
    // The state is each bot's rating, and then each bot's offset for one map after another.
    private final Map<String, Integer> mapStarts = new LinkedHashMap<>();
    private double[] state;
    private double[][] covariance = {};

    /** @param mapOf the name under which a game's map has its offsets */
    public Ratings(int bots, List<GameRecord> games, Function<GameRecord, String> mapOf) {
        this.bots = bots;
        games.forEach(game -> mapStarts.putIfAbsent(mapOf.apply(game), bots * (1 + mapStarts.size())));
        state = new double[bots * (1 + mapStarts.size())];
        // One pass weighs early games by a poor guess, so each is linearised about the outcome of the one before.
        for (int pass = 0; pass < PASSES; pass++) {
            double[] guess = state;
            state = new double[guess.length];
            covariance = new double[guess.length][guess.length];
            for (int i = 0; i < guess.length; i++) {
                covariance[i][i] = Math.pow(i < bots ? RATING_DEVIATION : OFFSET_DEVIATION, 2);
            }
            for (GameRecord game : games) {
                update(game, mapStarts.getOrDefault(mapOf.apply(game), 0), guess);
            }
        }
    }

    /** Games tell only differences, so this is measured from the mean of all the bots. */
    public Estimate rating(int bot) {
        double variance = 0;
        for (int i = 0; i < bots; i++) {
            for (int j = 0; j < bots; j++) {
                variance += ((i == bot ? 1 : 0) - 1.0 / bots) * ((j == bot ? 1 : 0) - 1.0 / bots) * covariance[i][j];
            }
        }
        double mean =
                IntStream.range(0, bots).mapToDouble(i -> state[i]).average().orElse(0);
        return new Estimate(MEAN + state[bot] - mean, Math.sqrt(variance));
    }

    /** By map. */
    public Map<String, Estimate> offsets(int bot) {
        Map<String, Estimate> offsets = new LinkedHashMap<>();
        mapStarts.forEach((map, start) ->
                offsets.put(map, new Estimate(state[start + bot], Math.sqrt(covariance[start + bot][start + bot]))));
        return offsets;
    }

    private void update(GameRecord game, int mapStart, double[] guess) {
        double guessed = difference(guess, game, mapStart);
        double expected = Score.expected(guessed + (game.first() == Team.A ? FIRST_MOVE : -FIRST_MOVE));
        double noise = expected * (1 - expected);
        double slope = PER_POINT * noise;
        double surprise =
                game.points(game.a().bot()) - expected - slope * (difference(state, game, mapStart) - guessed);
        double[] gain = new double[state.length];
        for (int i = 0; i < gain.length; i++) {
            gain[i] = slope * difference(covariance[i], game, mapStart);
        }
        double spread = slope * difference(gain, game, mapStart) + noise;
        for (int i = 0; i < gain.length; i++) {
            state[i] += gain[i] * surprise / spread;
            double factor = gain[i] / spread;
            for (int j = 0; j < gain.length; j++) {
                covariance[i][j] -= factor * gain[j];
            }
        }
    }

    /** Team A's entries less team B's. */
    private static double difference(double[] vector, GameRecord game, int mapStart) {
        int a = game.a().bot();
        int b = game.b().bot();
        return vector[a] + vector[mapStart + a] - vector[b] - vector[mapStart + b];
    }
}
