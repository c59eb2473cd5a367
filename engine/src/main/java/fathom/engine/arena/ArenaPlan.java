package fathom.engine.arena;

import fathom.engine.io.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What an arena is asked to do.
 *
 * @param bots as typed; more than two play a round robin
 * @param maps files or names, taken in turn; empty for a fresh generated map in every pair
 * @param seed absent for that of the results file, or else a random one
 * @param games how many in all; with a sequential test, the most
 * @param replays a folder that keeps every game
 * @param results a JSON Lines file to append to and resume from
 */
public record ArenaPlan(
        List<String> bots,
        List<String> maps,
        OptionalLong seed,
        int games,
        @Nullable Sprt sprt,
        Shard shard,
        @Nullable Path replays,
        @Nullable Path results,
        int threads) {
    public static final int MOST_GAMES = 1_000_000;
    public static final int MOST_THREADS = 1024;

    /** Where a sequential test gives up, unless told otherwise. */
    public static final int USUAL_SPRT_GAMES = 2000;

    /** One of several machines' shares of a run, counted from 1. Both games of a pair are in the same one. */
    public record Shard(int index, int count) {
        public static final Shard WHOLE = new Shard(1, 1);

        public Shard {
            require(1 <= index && index <= count, "a shard is I/N, with I from 1 to N");
        }

        public static Shard parse(String text) {
            require(text.matches("\\d{1,9}/\\d{1,9}"), "--shard takes I/N, such as 2/8");
            String[] parts = text.split("/");
            return new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
        }

        boolean has(int game) {
            return game / 2 % count == index - 1;
        }
    }

    public ArenaPlan {
        require(bots.size() >= 2, "an arena needs at least two bots");
        require(1 <= games && games <= MOST_GAMES, "the number of games must be from 1 to " + MOST_GAMES);
        require(1 <= threads && threads <= MOST_THREADS, "the number of threads must be from 1 to " + MOST_THREADS);
        require(sprt == null || bots.size() == 2, "a sequential test compares exactly two bots");
        require(sprt == null || shard.count() == 1, "a sequential test cannot be sharded, since it needs every result");
        require(shard.count() == 1 || seed.isPresent(), "shards need a seed, the same for all of them");
        bots = List.copyOf(bots);
        maps = List.copyOf(maps);
    }

    /** All the games, on all cores, with no files. */
    public ArenaPlan(List<String> bots, List<String> maps, OptionalLong seed, int games) {
        this(
                bots,
                maps,
                seed,
                games,
                null,
                Shard.WHOLE,
                null,
                null,
                Runtime.getRuntime().availableProcessors());
    }

    /** At least 100 for every two bots, and as many on each map. */
    public static int usualGames(int bots, int maps) {
        int round = 2 * Math.max(1, maps);
        return (100 + round - 1) / round * round * (bots * (bots - 1) / 2);
    }

    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new InputException(otherwise);
        }
    }
}
