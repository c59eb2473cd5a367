package fathom.viewer.analysis.condition;

import fathom.engine.io.Cancel;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Failures;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One expression's values over a game that may still be growing. Any thread may bring it up to date, and any other may
 * meanwhile read what there is so far without waiting.
 */
public final class Readings implements AutoCloseable {
    private final Supplier<Expression> expression;
    private final Minds minds;
    private final int dragon;
    private final Predicate<Object> kept;
    private final ReentrantLock lock = new ReentrantLock();
    private final NavigableMap<Integer, Object> values = new ConcurrentSkipListMap<>();
    private @Nullable Sweep sweep;
    private @Nullable Timeline longest;
    private boolean closed;
    private volatile int next;
    private volatile List<String> notes = List.of();
    private volatile @Nullable String failure;

    private Readings(Supplier<Expression> expression, Minds minds, int dragon, Predicate<Object> kept) {
        this.expression = expression;
        this.minds = minds;
        this.dragon = dragon;
        this.kept = kept;
    }

    /** The turns on which a condition is true. It is compiled by the first {@link #catchUp}. */
    public static Readings hits(String condition, Minds minds) {
        return new Readings(() -> Expression.condition(condition), minds, Board.NOBODY, Condition::isHit);
    }

    /** An expression's value on each turn of one dragon on which it has one. */
    public static Readings watch(String text, Minds minds, int dragon) {
        return new Readings(() -> Expression.watch(text), minds, dragon, value -> true);
    }

    /**
     * Reads as far as the game allows. An interrupt ends it with a {@code CancellationException}; any other trouble
     * becomes its {@link #failure}.
     *
     * @param last whether the game will grow no more
     * @param progress is run after each turn that is read
     */
    public void catchUp(Timeline timeline, boolean last, Runnable progress) {
        Cancel.lock(lock);
        try {
            if (failure == null && !closed) {
                read(timeline, last, progress);
            }
        } catch (CancellationException e) {
            throw e;
        } catch (Expression.Invalid e) {
            failure = e.mistake().toString();
        } catch (RuntimeException e) {
            failure = Failures.describe(e);
        } finally {
            lock.unlock();
        }
    }

    /** By turn. It grows as it is read. */
    public NavigableMap<Integer, Object> values() {
        return Collections.unmodifiableNavigableMap(values);
    }

    /** Every turn before this one has been read. */
    public int next() {
        return failure == null ? next : Integer.MAX_VALUE;
    }

    /** What the reader of the values should know, a sentence each. */
    public List<String> notes() {
        return notes;
    }

    /** Why it will read no further, or null. */
    public @Nullable String failure() {
        return failure;
    }

    /** Waits for a {@link #catchUp} that is under way. */
    @Override
    public void close() {
        lock.lock();
        try {
            closed = true;
            if (sweep != null) {
                sweep.close();
            }
        } finally {
            lock.unlock();
        }
    }

    private void read(Timeline offered, boolean last, Runnable progress) {
        // The window's timeline lags behind the engine's.
        if (longest != null && offered.end() < longest.end()) {
            return;
        }
        longest = offered;
        if (sweep == null) {
            sweep = new Sweep(expression.get(), offered, minds);
        }
        sweep.advance(
                offered, last, turn -> dragon == Board.NOBODY || offered.turnDragon(turn) == dragon, (turn, value) -> {
                    if (value != null && kept.test(value)) {
                        values.put(turn, value);
                    }
                    next = turn + 1;
                    progress.run();
                });
        next = sweep.next();
        notes = sweep.notes();
    }
}
