package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Value;
import fathom.engine.host.Thought;
import fathom.engine.timeline.Timeline;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Traces whichever turns of a team a scan asks for, as it goes forwards through a game. A dragon's bot is started only
 * when one of its turns is wanted, and absorbs those that are not. It belongs to one thread at a time.
 */
public final class Tracer implements AutoCloseable {
    /** @param beliefs how many have each verdict, if they were asked for */
    public record Traced(int turn, Map<String, Value> values, Map<Verdict, Integer> beliefs) {}

    private static final class Runner {
        final Cursor cursor;
        // For turns that the scan has passed, so that catching up never winds the shared reader back.
        final TurnReader behind;

        @Nullable
        Traced last;

        @Nullable
        Traced beforeLast;

        Runner(Cast cast) {
            cursor = new Cursor(cast.newRerun());
            behind = new TurnReader();
        }
    }

    private final Cast cast;
    private final Chronicle chronicle;
    private final Set<Kind> kinds;
    private final TurnReader reader;
    private final Map<Integer, Runner> runners = new HashMap<>();
    private int newest;
    private boolean differed;

    Tracer(Cast cast, Chronicle chronicle, boolean beliefs) {
        this.cast = cast;
        this.chronicle = chronicle;
        kinds = beliefs ? Set.of(Kind.VALUE, Kind.BELIEF) : Set.of(Kind.VALUE);
        reader = new TurnReader();
    }

    /** A dragon's turns are asked for in order, except that the one before its latest may be too. */
    public Traced trace(Timeline timeline, int turn) {
        int dragon = timeline.turnDragon(turn);
        Runner runner = runners.get(dragon);
        if (runner == null) {
            buryTheDead(timeline, timeline.turnStart(turn));
            runner = new Runner(cast);
            runners.put(dragon, runner);
        }
        int age = History.age(timeline, turn);
        int firstRound = timeline.roundOf(timeline.turnStart(turn)) - age;
        while (runner.cursor.age() <= age) {
            take(
                    timeline,
                    runner,
                    timeline.turnOf(firstRound + runner.cursor.age(), dragon),
                    runner.cursor.age() >= age - 1);
        }
        return Objects.requireNonNull(runner.cursor.age() == age + 1 ? runner.last : runner.beforeLast);
    }

    /** Whether the bot has chosen otherwise than the record on any turn that it decided. */
    public boolean hasDiffered() {
        return differed;
    }

    @Override
    public void close() {
        runners.values().forEach(runner -> runner.cursor.close());
        runners.clear();
    }

    private void take(Timeline timeline, Runner runner, int turn, boolean traced) {
        TurnReader source = turn >= newest ? reader : runner.behind;
        newest = Math.max(newest, turn);
        PastTurn past = source.read(timeline, turn);
        int level = cast.guessLevel(timeline, timeline.turnDragon(turn), runner.cursor.age());
        if (!traced) {
            runner.cursor.absorb(past, level);
            return;
        }
        // This can be cancelled, so it comes before the bot moves on.
        Judge judge = kinds.contains(Kind.BELIEF)
                ? new Judge(timeline, chronicle, source.boardBefore(timeline, turn), timeline.turnStart(turn))
                : null;
        Thought thought = runner.cursor.decide(past, level, kinds);
        differed |= past.mismatch(thought) != null;
        Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
        if (judge != null) {
            judge.judge(Items.all(thought.stages(), Belief.class))
                    .forEach(judged -> verdicts.merge(judged.verdict(), 1, Integer::sum));
        }
        runner.beforeLast = runner.last;
        runner.last = new Traced(turn, Items.values(thought.stages()), verdicts);
    }

    private void buryTheDead(Timeline timeline, int moment) {
        Map.copyOf(runners).forEach((dragon, runner) -> {
            if (timeline.life(dragon).isDeadAt(moment)) {
                runners.remove(dragon);
                runner.cursor.close();
            }
        });
    }
}
