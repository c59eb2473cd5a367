package fathom.viewer.analysis.mind;

import fathom.engine.api.Rules;
import fathom.engine.api.trace.Kind;
import fathom.engine.host.Thought;
import fathom.engine.io.Cancel;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Moments;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Grades every turn of a team's queen with one bot, and carries on from where it stopped. */
final class TierScan {
    private static final Set<Kind> KINDS = Set.of(Kind.CHOICE);

    private final Cast cast;
    private final ReentrantLock lock = new ReentrantLock();
    private final TurnReader reader;
    private final List<TierStrip.Cell> cells = new ArrayList<>();
    private @Nullable Cursor cursor;
    private int level = Rules.FIRST_PROTOCOL;
    private Label label;

    /** @param standIn whether this bot only grades for another, which makes all that it says advice */
    TierScan(Cast cast, boolean standIn) {
        this.cast = cast;
        reader = new TurnReader();
        label = standIn ? Label.ADVICE : Label.VERIFIED;
    }

    TierStrip.Cell cell(Timeline timeline, int queen, int round) {
        return Cancel.holding(lock, () -> {
            while (cells.size() <= round) {
                cells.add(next(timeline, Moments.turn(timeline, cells.size(), queen)));
            }
            return cells.get(round);
        });
    }

    private TierStrip.Cell next(Timeline timeline, int turn) {
        if (cursor == null) {
            cursor = new Cursor(cast.newRerun());
        }
        PastTurn past = reader.read(cast.see(timeline), turn);
        Thought thought = cursor.decide(past, level, KINDS);
        level = Cast.levelAfter(thought, level);
        label = past.mismatch(thought) == null ? label : Label.ADVICE;
        return TierStrip.Cell.of(Grading.of(timeline, turn, cast.bot, label, thought.stages()));
    }
}
