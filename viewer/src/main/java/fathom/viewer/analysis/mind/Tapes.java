package fathom.viewer.analysis.mind;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Kind;
import fathom.engine.host.Answer;
import fathom.engine.host.ExternalRerunner;
import fathom.engine.host.Program;
import fathom.engine.host.Rerun;
import fathom.engine.host.Rerunner;
import fathom.engine.host.Thought;
import fathom.engine.host.process.Threads;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Re-runs an external bot. It is slow to start and decides every turn, so each dragon is run once and its answers kept.
 * Whatever else goes over the dragon's turns reads them from its {@link Tape}.
 */
final class Tapes implements Rerunner {
    // More than a team can have alive.
    private static final int MOST_PROCESSES = 96;

    private record Opened(ExternalRerunner bot, Spool spool) {}

    private final Program program;
    private final Cast cast;
    private final Map<Integer, Tape> tapes = new ConcurrentHashMap<>();
    private final Cache<Integer, Tape> recent = new Cache<>(MOST_PROCESSES);
    private @Nullable Timeline latest;
    private @Nullable FutureTask<Opened> opening;
    private @Nullable Opened opened;
    private @Nullable FutureTask<?> ahead;
    private int followed = Board.NOBODY;
    private boolean closed;

    Tapes(String bot, Team team, Program program) {
        this.program = program;
        cast = new Cast(bot, team, this);
    }

    Cast cast() {
        return cast;
    }

    /** Takes the game as it now stands, which has to come before any re-run. */
    synchronized void see(Timeline timeline) {
        if (latest == null || timeline.end() >= latest.end()) {
            latest = timeline;
        }
    }

    @Override
    public Rerun newRerun() {
        return new Rerun() {
            private int age;

            @Override
            public Thought absorb(Observation view, Reply played) {
                return decide(view, played, Cast.NO_ITEMS);
            }

            @Override
            public Thought decide(Observation view, Reply played, Set<Kind> kinds) {
                Answer answer = tape(view.id()).answer(timeline(), age);
                age++;
                return Thought.of(answer, view.torus(), kinds);
            }
        };
    }

    /** @param goOn whether to carry on to the end of the dragon's life afterwards, behind the caller */
    Explanation explain(int turn, boolean goOn) {
        Timeline timeline = timeline();
        int dragon = timeline.turnDragon(turn);
        int age = History.age(timeline, turn);
        Tape tape = tape(dragon);
        if (goOn) {
            follow(dragon, tape);
        }
        Thought thought = Thought.of(tape.answer(timeline, age), timeline.map().torus(), Cast.ALL_ITEMS);
        PastTurn past = new TurnReader().read(timeline, turn);
        ExternalRerunner bot = open().bot();
        Mismatch mismatch = tape.mismatch(timeline, age + 1);
        Label label = bot.way() == ExternalRerunner.Way.RECORDED
                ? Label.RECORDED
                : mismatch == null ? Label.VERIFIED : Label.ADVICE;
        Hosting hosting = Hosting.of(bot, thought, tape.mismatch(timeline, age), tape.overruled(timeline, age));
        return Reruns.explanation(timeline, cast.bot, past, thought, tape.level(age), label, mismatch, hosting);
    }

    /** Stops at the first turn that differs. */
    boolean matches(int turn) {
        Timeline timeline = timeline();
        Tape tape = tape(timeline.turnDragon(turn));
        for (int age = 0; age <= History.age(timeline, turn); age++) {
            tape.answer(timeline, age);
            if (tape.mismatch(timeline, age + 1) != null) {
                return false;
            }
        }
        return true;
    }

    /** Never waits. */
    synchronized Pass pass(int dragon) {
        if (opening != null && !opening.isDone()) {
            return new Pass("building and loading " + cast.bot, List.of());
        }
        Tape tape = tapes.get(dragon);
        if (tape == null || opened == null || latest == null) {
            return Pass.NONE;
        }
        List<Pass.Turn> turns = tape.lines();
        int round = History.firstRound(latest, dragon) + turns.size();
        boolean more = Explainer.canExplain(latest, latest.turnOf(round, dragon));
        return new Pass(
                more ? "re-running round " + round + " " + opened.bot().way().words() : "", turns);
    }

    @Override
    public void close() {
        Opened open;
        synchronized (this) {
            closed = true;
            Stream.of(opening, ahead).filter(Objects::nonNull).forEach(job -> job.cancel(true));
            open = opened;
        }
        if (open != null) {
            tapes.values().forEach(Tape::rest);
            open.bot().close();
            open.spool().close();
        }
    }

    private synchronized Timeline timeline() {
        return Objects.requireNonNull(latest);
    }

    private Tape tape(int dragon) {
        Opened open = open();
        Tape tape = tapes.computeIfAbsent(dragon, id -> new Tape(cast, open.bot(), open.spool(), id));
        recent.put(dragon, tape, 1).forEach(Tape::rest);
        return tape;
    }

    /** Only the dragon that was asked about last is run ahead. A failure is left for whoever reaches that turn. */
    private synchronized void follow(int dragon, Tape tape) {
        if (closed || (ahead != null && !ahead.isDone() && followed == dragon)) {
            return;
        }
        if (ahead != null) {
            ahead.cancel(true);
        }
        followed = dragon;
        int first = History.firstRound(timeline(), dragon);
        ahead = Threads.start("re-run ahead", () -> {
            while (Explainer.canExplain(timeline(), timeline().turnOf(first + tape.length(), dragon))) {
                tape.answer(timeline(), tape.length());
            }
            return tape;
        });
    }

    /** On a thread of its own, so that a user who keeps stepping does not keep cancelling the compiler. */
    private Opened open() {
        FutureTask<Opened> job;
        synchronized (this) {
            if (closed) {
                throw new CancellationException();
            }
            if (opening == null) {
                opening = Threads.start("bot build", this::load);
            }
            job = opening;
        }
        return Threads.await(job);
    }

    private Opened load() throws IOException {
        ExternalRerunner bot = (ExternalRerunner) program.rerunner(timeline(), cast.team);
        synchronized (this) {
            if (!closed) {
                opened = new Opened(bot, new Spool());
                return opened;
            }
        }
        bot.close();
        throw new CancellationException();
    }
}
