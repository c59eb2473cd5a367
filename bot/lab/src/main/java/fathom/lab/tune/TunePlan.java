package fathom.lab.tune;

import fathom.engine.arena.ArenaPlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a tuning is asked to do.
 *
 * @param panel empty for the bot to play itself
 * @param maps empty for a fresh generated map in every trial
 * @param seed absent for that of the results, or else a random one
 * @param games of the search, over all shards
 * @param shard null to play whatever is missing of every shard, and then confirm
 * @param results the folder that keeps the games
 */
record TunePlan(
        String bot,
        List<String> panel,
        List<String> maps,
        OptionalLong seed,
        int games,
        int confirmGames,
        double rate,
        Objective objective,
        ArenaPlan.@Nullable Shard shard,
        Path results,
        int threads) {
    static final int MOST_SHARDS = 1000;

    private static final int MOST_OPPONENTS = 30;
    private static final int HIGHEST_RATE = 100;

    TunePlan {
        ArenaPlan.require(panel.size() <= MOST_OPPONENTS, "a panel has at most " + MOST_OPPONENTS + " opponents");
        ArenaPlan.require(
                0 <= confirmGames && confirmGames <= ArenaPlan.MOST_GAMES,
                "--confirm must be from 0 to " + ArenaPlan.MOST_GAMES);
        ArenaPlan.require(0 < rate && rate <= HIGHEST_RATE, "--rate must be above 0, and at most " + HIGHEST_RATE);
        // The arena's own rules for games, threads and shards.
        new ArenaPlan(
                List.of(bot, bot),
                maps,
                seed,
                games,
                null,
                shard == null ? ArenaPlan.Shard.WHOLE : shard,
                null,
                null,
                threads);
    }

    /** How many trials each of several searches needs, for these games in all or a few more. */
    int trials(int allGames, int searches) {
        int round = searches * Trials.gamesInEach(panel.size());
        return (allGames + round - 1) / round;
    }

    /** For one stage, whose schedule picks the games. */
    ArenaPlan arena(long stageSeed, String file) {
        List<String> bots = new ArrayList<>(List.of(bot, bot));
        bots.addAll(panel);
        return new ArenaPlan(
                bots,
                maps,
                OptionalLong.of(stageSeed),
                games,
                null,
                ArenaPlan.Shard.WHOLE,
                null,
                results.resolve(file),
                threads);
    }
}
