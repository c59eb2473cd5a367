package fathom.viewer.analysis;

import fathom.engine.api.Observation;
import fathom.engine.host.Answer;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Match;
import fathom.engine.host.Pilot;
import fathom.engine.host.Player;
import fathom.engine.host.Program;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DebugSwitches;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/** Times a bot's turns in self-play: a Java bot by this thread's CPU time, and any other by the clock. */
public final class BotBenchmark implements AutoCloseable {
    /**
     * @param nanos each turn's time, ascending
     * @param bytesPerDragon the heap held by a dragon that is alive at the end; known only for a Java bot
     */
    public record Result(long[] nanos, OptionalLong bytesPerDragon) {
        /** All their turns, and the most memory. */
        public static Result of(List<Result> games) {
            return new Result(
                    games.stream()
                            .flatMapToLong(game -> Arrays.stream(game.nanos))
                            .sorted()
                            .toArray(),
                    games.stream()
                            .flatMapToLong(game -> game.bytesPerDragon.stream())
                            .max());
        }

        public double meanMicros() {
            return Arrays.stream(nanos).average().orElse(0) / 1e3;
        }

        public double percentileMicros(int percent) {
            return nanos.length == 0 ? 0 : nanos[(int) ((percent * (long) nanos.length - 1) / 100)] / 1e3;
        }
    }

    private static final long SEED = 1;

    private final Player player;
    private final boolean java;
    private final LongSupplier clock;

    public BotBenchmark(Program program) {
        player = program instanceof JavaProgram loadable ? loadable.openHere() : program.open();
        java = program instanceof JavaProgram;
        clock = java ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime : System::nanoTime;
    }

    /** Plays until the compiler has had this long, in turn on each map. */
    public void warmUp(List<GameMap> maps, Duration duration) {
        for (GameMap map : java ? maps : List.<GameMap>of()) {
            long end = System.nanoTime() + duration.toNanos() / maps.size();
            for (long seed = SEED + 1; System.nanoTime() < end; seed++) {
                Timed timed = new Timed();
                Match match = new Match(map, seed, timed, timed, DebugSwitches.NONE);
                boolean more = true;
                while (more && System.nanoTime() < end) {
                    more = match.playTurn();
                }
            }
        }
    }

    /** One whole game. A bot that fails in it is an {@link InputException}, since its times would mean nothing. */
    public Result play(GameMap map) {
        Timed timed = new Timed();
        Set<Pilot> survivors = timed.playOut(map);
        OptionalLong memory = OptionalLong.empty();
        if (java && !survivors.isEmpty()) {
            int dragons = survivors.size();
            long with = heapInUse();
            survivors.clear();
            memory = OptionalLong.of(Math.max(0, with - heapInUse()) / dragons);
        }
        return new Result(timed.nanos.build().sorted().toArray(), memory);
    }

    @Override
    public void close() {
        player.close();
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    /** The player for one game, with a stopwatch. */
    private final class Timed implements Player {
        private final LongStream.Builder nanos = LongStream.builder();
        private final Set<Pilot> living = new HashSet<>();
        private final Set<Pilot> survivors = new HashSet<>();

        /** Returns the only references to the bots that lived to the end. */
        Set<Pilot> playOut(GameMap map) {
            Match match = new Match(map, SEED, this, this, DebugSwitches.NONE);
            while (match.playTurn()) {
                if (match.game().isRoundOver()) {
                    survivors.clear();
                    survivors.addAll(living);
                }
            }
            return survivors;
        }

        @Override
        public String name() {
            return player.name();
        }

        @Override
        public Pilot newPilot() {
            Pilot pilot = player.newPilot();
            living.add(pilot);
            return new Pilot() {
                @Override
                public Answer ask(Observation view) {
                    long start = clock.getAsLong();
                    Answer answer = pilot.ask(view);
                    nanos.add(clock.getAsLong() - start);
                    if (answer.hasFailed()) {
                        throw new InputException(name() + ": in round " + view.round() + ", dragon " + view.id() + " "
                                + answer.problems().get(0));
                    }
                    return answer;
                }

                @Override
                public void stop() {
                    living.remove(pilot);
                    pilot.stop();
                }
            };
        }

        @Override
        public void close() {}
    }
}
