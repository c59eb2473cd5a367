package fathom.viewer.analysis.mind;

import fathom.engine.host.Thought;
import fathom.engine.timeline.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * The re-runs of one dragon. A bot cannot be copied or wound back, so two are kept where they last stopped: one that
 * has decided every turn, for the check, and one that has only absorbed them. Going backwards means starting again from
 * birth, so each such pass also traces the turns just before its goal.
 */
final class Study {
    /** A turn with every kind of item traced. */
    record Traced(PastTurn past, Thought thought, int level, int edition) {}

    private record Absorber(Cursor cursor, int edition) {}

    // The check takes an answer over from the quick pass when it is no more than this many turns behind.
    private static final int NEAR = 8;
    private static final int LEAD_IN = 3;
    private static final int PREFETCHED = 12;

    private final Cast cast;
    private final Ledger ledger;
    private final History history;
    private final Cache<Integer, Traced> traces;
    private final int dragon;
    private final Seat<Cursor> checker = new Seat<>(Cursor::close);
    private final Seat<Absorber> absorber = new Seat<>(held -> held.cursor().close());
    // Set for a bot that turns out to keep state in decide without saying so.
    private volatile boolean decidesAll;
    private volatile int lastAsked;

    Study(Cast cast, int dragon, Ledger ledger, Cache<Integer, Traced> traces) {
        this.cast = cast;
        this.dragon = dragon;
        this.ledger = ledger;
        this.traces = traces;
        history = new History(dragon);
    }

    Ledger ledger() {
        return ledger;
    }

    Traced trace(Timeline timeline, int age) {
        Traced traced = quickly(timeline, age);
        PastTurn past = traced.past();
        boolean verified = ledger.isSettled(age) && ledger.mismatchBy(past.turn()) == null;
        if (verified && !decidesAll && past.mismatch(traced.thought()) != null) {
            decidesAll = true;
            ledger.revise();
            return quickly(timeline, age);
        }
        return traced;
    }

    /** Decides every turn up to this one, or up to the first that differs. */
    void check(Timeline timeline, int age) {
        if (!ledger.isSettled(age)) {
            checker.use(() -> checkTo(timeline, age));
        }
    }

    /** Whether the user is walking backwards, and will soon run out of traced turns. */
    boolean wantsPrefetch(Timeline timeline, int age) {
        boolean backwards = age < lastAsked;
        lastAsked = age;
        return backwards && cached(history.at(timeline, Math.max(0, age - PREFETCHED / 2))) == null;
    }

    void prefetch(Timeline timeline, int age) {
        int last = age;
        while (last >= 0 && cached(history.at(timeline, last)) != null) {
            last--;
        }
        if (last >= Math.max(0, age - PREFETCHED / 2)) {
            try (Cursor cursor = new Cursor(cast.newRerun())) {
                pass(timeline, new Absorber(cursor, ledger.edition()), last, PREFETCHED);
            }
        }
    }

    void close() {
        checker.close();
        absorber.close();
    }

    private Traced quickly(Timeline timeline, int age) {
        PastTurn past = history.at(timeline, age);
        if (cached(past) == null && !ledger.isSettled(age) && cast.knowsBirthLevel(timeline, dragon)) {
            checker.useIfFree(() -> {
                if (age - checking(age).age() <= NEAR) {
                    checkTo(timeline, age);
                }
            });
        }
        Traced known = cached(past);
        return known != null ? known : absorber.use(() -> absorbTo(timeline, age));
    }

    private Cursor checking(int age) {
        return checker.get(cursor -> cursor.age() <= age, () -> new Cursor(cast.newRerun()));
    }

    private Ledger checkTo(Timeline timeline, int goal) {
        ledger.learnBirthLevel(timeline);
        // This may run the bot, so it is asked before a cancellation could part the cursor from the ledger.
        ledger.level(timeline, 1);
        while (!ledger.isSettled(goal)) {
            Cursor cursor = checking(goal);
            int age = cursor.age();
            PastTurn past = history.at(timeline, age);
            int level = ledger.level(timeline, age);
            Thought thought = cursor.decide(past, level, age == goal ? Cast.ALL_ITEMS : Cast.NO_ITEMS);
            ledger.check(timeline, age, past, thought);
            if (age == goal || thought.lost()) {
                keep(new Traced(past, thought, level, ledger.edition()));
            }
        }
        return ledger;
    }

    private Traced absorbTo(Timeline timeline, int age) {
        Traced traced = cached(history.at(timeline, age));
        for (int leadIn = LEAD_IN; traced == null; leadIn = 0) {
            int edition = ledger.edition();
            Absorber held = absorber.get(
                    old -> old.edition() == edition && old.cursor().age() <= age,
                    () -> new Absorber(new Cursor(cast.newRerun()), edition));
            traced = pass(timeline, held, age, held.cursor().age() == 0 ? leadIn : 0);
        }
        return traced;
    }

    /** Returns null if the bot was lost in deciding a turn before the goal, which another pass can avoid. */
    private @Nullable Traced pass(Timeline timeline, Absorber held, int goal, int leadIn) {
        Cursor cursor = held.cursor();
        while (true) {
            int age = cursor.age();
            PastTurn past = history.at(timeline, age);
            int level = ledger.level(timeline, age);
            if (age == goal || (age >= goal - leadIn && cached(past) == null)) {
                boolean wasLost = cursor.isLost();
                Traced traced = new Traced(past, cursor.decide(past, level, Cast.ALL_ITEMS), level, held.edition());
                keep(traced);
                boolean lostHere = cursor.isLost() && !wasLost;
                if (lostHere) {
                    absorber.useIfFree(absorber::empty);
                }
                if (age == goal || lostHere) {
                    return age == goal ? traced : null;
                }
            } else if (decidesAll) {
                cursor.decide(past, level, Cast.NO_ITEMS);
            } else {
                cursor.absorb(past, level);
            }
        }
    }

    private @Nullable Traced cached(PastTurn past) {
        Traced traced = traces.get(past.turn());
        return traced != null && traced.edition() == ledger.edition() ? traced : null;
    }

    private void keep(Traced traced) {
        if (traced.edition() == ledger.edition()) {
            traces.put(
                    traced.past().turn(), traced, Items.bytes(traced.thought().stages()));
        }
    }
}
