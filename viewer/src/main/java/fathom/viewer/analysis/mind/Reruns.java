package fathom.viewer.analysis.mind;

import fathom.engine.api.Output;
import fathom.engine.api.Reply;
import fathom.engine.host.Thought;
import fathom.engine.host.process.Threads;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Unknowns;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Explains single turns of one team, and keeps what makes the next ones quick. */
final class Reruns {
    private static final long TRACE_BYTES = 32L << 20;
    private static final int STUDIES = 6;

    private final Cast cast;
    private final Map<Integer, Ledger> ledgers = new ConcurrentHashMap<>();
    private final Cache<Integer, Study.Traced> traces = new Cache<>(TRACE_BYTES);
    private final Cache<Integer, Study> studies = new Cache<>(STUDIES);
    // Only the latest wish waits.
    private final ThreadPoolExecutor prefetcher = new ThreadPoolExecutor(
            0,
            1,
            5,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            work -> Threads.daemon("trace prefetch", work),
            new ThreadPoolExecutor.DiscardOldestPolicy());

    Reruns(Cast cast) {
        this.cast = cast;
    }

    Explanation explain(Timeline timeline, int turn, boolean wait) {
        int age = History.age(timeline, turn);
        Study study = study(timeline.turnDragon(turn));
        if (wait) {
            study.check(timeline, age);
        }
        Study.Traced traced;
        boolean settled;
        do {
            traced = study.trace(timeline, age);
            settled = study.ledger().isSettled(age);
        } while (traced.edition() != study.ledger().edition());
        if (study.wantsPrefetch(timeline, age)) {
            prefetcher.execute(() -> prefetch(study, timeline, age));
        }
        return explanation(timeline, traced, settled, study.ledger().mismatchBy(turn));
    }

    void close() {
        prefetcher.shutdownNow();
    }

    /** Closes it while its bot stays open, so each mind has to be dropped. */
    void discard() {
        close();
        studies.values().forEach(Study::close);
    }

    private static void prefetch(Study study, Timeline timeline, int age) {
        try {
            study.prefetch(timeline, age);
        } catch (CancellationException e) {
            // The explainer has been closed.
        }
    }

    private Study study(int dragon) {
        List<Study> evicted = List.of();
        Study study;
        synchronized (studies) {
            study = studies.get(dragon);
            if (study == null) {
                study = new Study(cast, dragon, ledgers.computeIfAbsent(dragon, id -> new Ledger(cast, id)), traces);
                evicted = studies.put(dragon, study, 1);
            }
        }
        evicted.forEach(Study::close);
        return study;
    }

    private Explanation explanation(Timeline timeline, Study.Traced traced, boolean settled, @Nullable Mismatch known) {
        PastTurn past = traced.past();
        Thought thought = traced.thought();
        // A bot that does not repeat can pass the check and still differ now.
        Mismatch mismatch = known == null && settled ? past.mismatch(thought) : known;
        Label label = mismatch != null ? Label.ADVICE : settled ? Label.VERIFIED : Label.CHECKING;
        return explanation(timeline, cast.bot, past, thought, traced.level(), label, mismatch, null);
    }

    static Explanation explanation(
            Timeline timeline,
            String bot,
            PastTurn past,
            Thought thought,
            int level,
            Label label,
            @Nullable Mismatch mismatch,
            @Nullable Hosting hosting) {
        Reply reply = thought.reply();
        return new Explanation(
                past.turn(),
                past.sight().round(),
                past.sight().id(),
                bot,
                label,
                mismatch,
                past.agreement(thought),
                Play.of(reply, past.sight().facing()),
                Play.of(past.played(), past.sight().facing()),
                thought.stages(),
                thought.failure() == null ? null : thought.failure().toString(),
                thought.failure() == null ? List.of() : thought.failure().stack(),
                indicator(reply),
                log(reply),
                output(reply, Output.Drawing.class).toList(),
                level,
                List.copyOf(Unknowns.of(timeline)),
                hosting);
    }

    static @Nullable String indicator(Reply reply) {
        byte[] indicator = reply.indicator();
        return indicator == null ? null : new String(indicator, StandardCharsets.UTF_8);
    }

    static List<String> log(Reply reply) {
        return output(reply, Output.Log.class)
                .map(line -> new String(line.text(), StandardCharsets.UTF_8))
                .toList();
    }

    private static <T extends Output> Stream<T> output(Reply reply, Class<T> type) {
        return reply.output().stream().filter(type::isInstance).map(type::cast);
    }
}
