package fathom.viewer.analysis.fork;

import fathom.engine.api.Team;
import fathom.engine.rules.Standing;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.RoundSummary;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** How a fork turned out, beside its parent. */
public final class Contrast {
    public record Row(String name, String parent, String fork) {
        public boolean isSame() {
            return parent.equals(fork);
        }
    }

    private Contrast() {}

    /** @param dragon the one whose turn was forked, which has the same id in both games */
    public static List<Row> of(Timeline parent, Timeline fork, int dragon, int round) {
        List<Row> rows = new ArrayList<>();
        rows.add(new Row("Result", Outcome.describe(parent), Outcome.describe(fork)));
        IntStream.of(0, 1, dragon)
                .distinct()
                .filter(id -> id == dragon || !parent.life(id).isDeadAt(parent.roundStart(round)))
                .forEach(id -> rows.add(new Row(
                        parent.isQueen(id) ? parent.life(id).team() + "'s queen" : "Dragon " + id,
                        fate(parent, id),
                        fate(fork, id))));
        rows.add(new Row("Dragons", standing(parent, Standing::dragonCount), standing(fork, Standing::dragonCount)));
        rows.add(new Row("Length", standing(parent, Standing::totalLength), standing(fork, Standing::totalLength)));
        return rows;
    }

    /** The moment of one game that is as far through its round as a moment of another, since only rounds and ids are shared. */
    public static int sameMoment(Timeline from, int moment, Timeline to) {
        int round = from.roundAt(moment);
        if (round < 0) {
            return to.start();
        }
        if (round >= to.rounds()) {
            return to.edge();
        }
        int next = from.turnsBefore(moment);
        if (next < from.turns() && from.turnStart(next) < from.roundEnd(round)) {
            for (int turn = to.turnsBefore(to.roundStart(round)); turn < to.turnsBefore(to.roundEnd(round)); turn++) {
                if (to.turnDragon(turn) >= from.turnDragon(next)) {
                    return to.turnStart(turn);
                }
            }
        }
        return Math.min(to.roundEnd(round), to.edge());
    }

    private static String fate(Timeline timeline, int dragon) {
        Life life = timeline.life(dragon);
        if (life.dies()) {
            return "dies in round " + timeline.roundOf(life.death());
        }
        int length = timeline.at(timeline.end()).board().dragon(dragon).length();
        return (timeline.result().terminated() ? "lives" : "alive so far") + ", length " + length;
    }

    private static String standing(Timeline timeline, ToIntFunction<Standing> figure) {
        RoundSummary last = timeline.summary(timeline.rounds() - 1);
        return "A " + figure.applyAsInt(last.standing(Team.A)) + ", B " + figure.applyAsInt(last.standing(Team.B));
    }
}
