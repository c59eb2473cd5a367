package fathom.engine.arena;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * One bot's results over some games. The two games of a pair share a map and seed, so they count as one observation.
 *
 * @param low with {@code high}, a 95% confidence interval for {@link #share}
 */
public record Score(int wins, int draws, int losses, double low, double high) {
    /** Over those of the games that the bot played in. */
    public static Score of(Collection<GameRecord> games, int bot) {
        int[] counts = new int[3];
        Map<Integer, Double> pairs = new TreeMap<>();
        for (GameRecord game : games) {
            if (game.has(bot)) {
                counts[(int) (2 * game.points(bot))]++;
                pairs.merge(game.number() / 2, game.points(bot), (one, other) -> (one + other) / 2);
            }
        }
        PairSample sample = new PairSample();
        pairs.values().forEach(sample::add);
        double share = new Score(counts[2], counts[1], counts[0], 0, 1).share();
        return new Score(
                counts[2], counts[1], counts[0], Math.min(share, sample.low()), Math.max(share, sample.high()));
    }

    /** The share of the points that a bot this much stronger expects. */
    public static double expected(double elo) {
        return 1 / (1 + Math.pow(10, -elo / 400));
    }

    /** Infinite for a share of 0 or 1. */
    public static double elo(double share) {
        return 400 * Math.log10(share / (1 - share));
    }

    public int games() {
        return wins + draws + losses;
    }

    /** Of the points, with a half for a draw. */
    public double share() {
        return games() == 0 ? 0.5 : (wins + draws / 2.0) / games();
    }

    /** For example {@code 62.0% (52.4% to 70.7%)}. */
    public String shareText() {
        return String.format(Locale.ROOT, "%.1f%% (%.1f%% to %.1f%%)", 100 * share(), 100 * low, 100 * high);
    }

    /** For example {@code +85 (+17 to +153)}. */
    public String eloText() {
        return eloText(share()) + " (" + eloText(low) + " to " + eloText(high) + ")";
    }

    private static String eloText(double share) {
        double elo = elo(share);
        return Double.isFinite(elo) ? String.format(Locale.ROOT, "%+d", Math.round(elo)) : elo > 0 ? "+inf" : "-inf";
    }
}
