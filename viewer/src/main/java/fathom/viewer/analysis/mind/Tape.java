package fathom.viewer.analysis.mind;

import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import fathom.engine.host.Answer;
import fathom.engine.host.ExternalRerunner;
import fathom.engine.host.Pilot;
import fathom.engine.host.Problem;
import fathom.engine.host.Thought;
import fathom.engine.io.Cancel;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one pass of an external bot over a dragon's life. It goes only as far as it is asked to, and what is finished can
 * be read while it goes on.
 */
final class Tape {
    private record Take(
            Spool.Slot slot, int level, @Nullable Mismatch mismatch, Pass.Turn line) {}

    /** The process, and how many turns it has been told. */
    private static final class Head {
        final Pilot pilot;
        final TurnReader reader;
        int age;

        Head(Pilot pilot, TurnReader reader) {
            this.pilot = pilot;
            this.reader = reader;
        }
    }

    private static final int LONGEST_LINE = 200;

    private final Cast cast;
    private final ExternalRerunner bot;
    private final Spool spool;
    private final int dragon;
    private final Seat<Head> seat = new Seat<>(head -> head.pilot.stop());
    private final List<Take> takes = Collections.synchronizedList(new ArrayList<>());
    // After a hang or an exit, every later turn has that failure for its answer.
    private volatile @Nullable Answer loss;
    private int nextLevel;

    Tape(Cast cast, ExternalRerunner bot, Spool spool, int dragon) {
        this.cast = cast;
        this.bot = bot;
        this.spool = spool;
        this.dragon = dragon;
    }

    int length() {
        return takes.size();
    }

    /** Runs the bot as far as this turn, unless it has been there. */
    Answer answer(Timeline timeline, int age) {
        while (length() <= age) {
            Cancel.check();
            seat.use(() -> length() <= age && step(timeline));
        }
        return spool.get(takes.get(age).slot());
    }

    int level(int age) {
        return takes.get(age).level();
    }

    List<Pass.Turn> lines() {
        return List.copyOf(takes).stream().map(Take::line).toList();
    }

    /** The first of so many turns that differs from the record. A held turn may have been overridden since its re-run. */
    @Nullable
    Mismatch mismatch(Timeline timeline, int turns) {
        for (int age = 0; age < turns; age++) {
            Mismatch mismatch = takes.get(age).mismatch();
            if (mismatch != null && !timeline.overridden().contains(mismatch.turn())) {
                return mismatch;
            }
        }
        return null;
    }

    /** The first of so many turns on which the dragon was made to play something else. */
    @Nullable
    Mismatch overruled(Timeline timeline, int turns) {
        for (int age = 0; age < turns; age++) {
            Pass.Turn line = takes.get(age).line();
            if (timeline.overridden().contains(line.turn()) && !line.chosen().equals(timeline.action(line.turn()))) {
                return new Mismatch(line.turn(), line.round(), "it was made to play " + timeline.action(line.turn()));
            }
        }
        return null;
    }

    /** Ends its process. Going on later means telling another the same turns. */
    void rest() {
        seat.useIfFree(seat::empty);
    }

    private boolean step(Timeline timeline) {
        int age = length();
        int level = age == 0 ? birthLevel(timeline) : nextLevel;
        Head head = seat.get(old -> old.age <= age, () -> new Head(bot.newPilot(), new TurnReader()));
        PastTurn past = head.reader.read(timeline, History.turn(timeline, dragon, head.age));
        boolean behind = head.age < age;
        // A turn that is cut short leaves a process that cannot be trusted, so until it ends, this one is too old.
        int told = head.age;
        head.age = Integer.MAX_VALUE;
        Answer answer = loss != null ? loss : head.pilot.ask(past.sight().at(behind ? level(told) : level));
        if (!behind) {
            keep(past, answer, level);
        }
        head.age = told + 1;
        boolean over = timeline.result().terminated() || timeline.life(dragon).isDeadAt(timeline.end());
        if (over && timeline.turnOf(past.sight().round() + 1, dragon) == Timeline.NONE) {
            seat.empty();
        }
        return true;
    }

    /** Running every ancestor could take minutes, so a bot that asks for the full level at once is taken at its word. */
    private int birthLevel(Timeline timeline) {
        int usual = cast.guessLevel(timeline, dragon, 0);
        return usual == Rules.FULL_PROTOCOL ? usual : cast.birthLevel(timeline, dragon);
    }

    private void keep(PastTurn past, Answer answer, int level) {
        Spool.Slot slot = spool.add(answer);
        Thought thought = Thought.of(answer, past.sight().torus(), Cast.NO_ITEMS);
        Action chosen = thought.reply().action();
        int round = past.sight().round();
        if (loss == null && answer.hasFailed()) {
            loss = answer.since(round);
        }
        nextLevel = Cast.levelAfter(thought, level);
        takes.add(new Take(
                slot,
                level,
                past.mismatch(thought),
                new Pass.Turn(past.turn(), round, chosen, past.agreement(thought), says(thought))));
    }

    private static String says(Thought thought) {
        Problem failure = thought.failure();
        Stream<String> output = Stream.concat(
                Stream.concat(
                        Stream.ofNullable(Reruns.indicator(thought.reply())), Reruns.log(thought.reply()).stream()),
                Objects.requireNonNull(thought.aside()).stderr().lines());
        String all = failure != null ? failure.toString() : output.collect(Collectors.joining("  |  "));
        return all.substring(0, Math.min(all.length(), LONGEST_LINE));
    }
}
