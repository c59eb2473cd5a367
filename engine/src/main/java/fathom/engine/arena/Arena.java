package fathom.engine.arena;

import fathom.engine.host.Player;
import fathom.engine.host.TunablePlayer;
import fathom.engine.host.process.Threads;
import fathom.engine.timeline.Timeline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the games of a plan on several threads. Making one loads the bots and maps and reads any earlier results, so
 * it belongs off the window's thread, as do {@link #play} and {@link #open}. A bad plan is an {@code InputException}.
 */
public final class Arena implements AutoCloseable {
    /** Is told of each game as it ends, by one thread at a time. */
    public interface Listener {
        /** @param done how many of the {@link #total} games there now are, earlier results included */
        void finished(GameRecord game, int done);
    }

    private record Start(int number, Map<Integer, Map<String, Double>> weights) {}

    private final ArenaPlan plan;
    private final Schedule schedule;
    private final @Nullable ResultsFile results;
    private final Venue venue;
    private final int total;
    private final Deque<Integer> waiting = new ArrayDeque<>();
    private final SortedMap<Integer, GameRecord> games = new TreeMap<>();
    private final List<Player> players = new ArrayList<>();
    private @Nullable Throwable failure;
    private volatile boolean stopped;

    public Arena(ArenaPlan plan, Consumer<String> warnings) {
        this(plan, run -> IntStream.range(0, plan.games()).filter(plan.shard()::has), warnings);
    }

    /** Plays a schedule's games, whatever the plan's number of games and shard. Only saved replays can be opened. */
    public Arena(ArenaPlan plan, Schedule schedule, Consumer<String> warnings) {
        this.plan = plan;
        this.schedule = schedule;
        results = plan.results() == null ? null : new ResultsFile(plan.results());
        try {
            Optional<Run> earlier = Optional.ofNullable(results).flatMap(ResultsFile::run);
            long seed = plan.seed()
                    .orElse(earlier.map(Run::seed)
                            .orElse(ThreadLocalRandom.current().nextLong(1L << 31)));
            venue = new Venue(plan, schedule, seed, warnings);
            Map<Integer, GameRecord> played = new HashMap<>();
            if (results != null) {
                results.resume(venue.run()).forEach(game -> played.put(game.number(), game));
            }
            schedule.games(venue.run()).forEachOrdered(number -> {
                GameRecord game = played.get(number);
                if (game == null) {
                    waiting.add(number);
                } else {
                    games.put(number, game);
                    schedule.ended(game);
                }
            });
        } catch (RuntimeException e) {
            closeResults();
            throw e;
        }
        total = games.size() + waiting.size();
    }

    /** How many games there will be, unless a sequential test ends the run first. */
    public int total() {
        return total;
    }

    /** The games so far, less any that come after a sequential test's verdict. Any thread may ask. */
    public synchronized ArenaReport report() {
        List<GameRecord> all = List.copyOf(games.values());
        Optional<Sprt.State> clear = sprt().filter(state -> state.verdict() != Sprt.Verdict.UNDECIDED);
        return new ArenaReport(
                venue.run(), all.subList(0, clear.map(Sprt.State::games).orElse(all.size())));
    }

    /** Empty if the plan has no sequential test. */
    public synchronized Optional<Sprt.State> sprt() {
        return Optional.ofNullable(plan.sprt()).map(test -> test.judge(List.copyOf(games.values())));
    }

    /** Plays what is left. If it is cancelled, or this thread is interrupted, it returns the games that had ended. */
    public ArenaReport play(Listener listener) {
        List<Thread> workers = new ArrayList<>();
        for (int left = isDecided() ? 0 : Math.min(plan.threads(), waiting.size()); left > 0; left--) {
            workers.add(Threads.daemon("arena", () -> work(listener)));
        }
        workers.forEach(Thread::start);
        try {
            for (Thread worker : workers) {
                worker.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            close();
        }
        synchronized (this) {
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
        }
        return report();
    }

    /** Drops the games under way, and ends their bots. Any thread may call this. */
    public void cancel() {
        List<Player> open;
        synchronized (this) {
            stopped = true;
            open = List.copyOf(players);
            players.clear();
            notifyAll();
        }
        open.forEach(Player::close);
    }

    /**
     * A game to look at: its saved replay, or else the game played again, which an interrupt cancels. This works during
     * the run and after it.
     */
    public Timeline open(GameRecord game) {
        return venue.reopen(game);
    }

    @Override
    public void close() {
        cancel();
        closeResults();
    }

    private synchronized void closeResults() {
        if (results != null) {
            results.close();
        }
    }

    private void work(Listener listener) {
        Map<Integer, Player> own = new HashMap<>();
        try {
            IntFunction<Player> player = bot -> own.computeIfAbsent(bot, this::openPlayer);
            for (Start start = next(); start != null; start = next()) {
                start.weights().forEach((bot, weights) -> ((TunablePlayer) player.apply(bot)).setWeights(weights));
                add(venue.play(start.number(), player, () -> stopped), listener);
                if (isDecided()) {
                    cancel();
                }
            }
        } catch (InterruptedException e) {
            cancel();
        } catch (RuntimeException | Error e) {
            synchronized (this) {
                // Once the run has stopped, a game can fail only because its bots were taken away.
                failure = stopped ? failure : e;
                stopped = true;
            }
            cancel();
        }
    }

    private synchronized @Nullable Start next() throws InterruptedException {
        while (!stopped && !waiting.isEmpty() && !schedule.isReady(waiting.element())) {
            wait();
        }
        Integer number = stopped ? null : waiting.poll();
        return number == null ? null : new Start(number, schedule.weights(number));
    }

    private Player openPlayer(int bot) {
        Player player = venue.open(bot);
        synchronized (this) {
            if (!stopped) {
                players.add(player);
                return player;
            }
        }
        player.close();
        throw new CancellationException();
    }

    private synchronized void add(GameRecord game, Listener listener) {
        if (stopped) {
            return;
        }
        if (results != null) {
            results.append(ResultLines.line(game));
        }
        games.put(game.number(), game);
        schedule.ended(game);
        notifyAll();
        listener.finished(game, games.size());
    }

    private boolean isDecided() {
        return sprt().filter(state -> state.verdict() != Sprt.Verdict.UNDECIDED).isPresent();
    }
}
