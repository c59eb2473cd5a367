package fathom.viewer.analysis.mind;

import fathom.engine.io.Cancel;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Moments;
import java.util.ArrayList;
import java.util.List;

/** One dragon's turns, read once and kept. A turn's <i>age</i> is how many the dragon had before it. */
final class History {
    private final int dragon;
    private final TurnReader reader = new TurnReader();
    private final List<PastTurn> turns = new ArrayList<>();

    History(int dragon) {
        this.dragon = dragon;
    }

    /** A dragon has a turn in every round from its first, which is the round of its birth. */
    static int age(Timeline timeline, int turn) {
        return timeline.roundOf(timeline.turnStart(turn)) - firstRound(timeline, timeline.turnDragon(turn));
    }

    private static int firstRound(Timeline timeline, int dragon) {
        return Math.max(0, timeline.roundOf(timeline.life(dragon).birth()));
    }

    synchronized PastTurn at(Timeline timeline, int age) {
        while (turns.size() <= age) {
            Cancel.check();
            int round = firstRound(timeline, dragon) + turns.size();
            turns.add(reader.read(timeline, Moments.turn(timeline, round, dragon)));
        }
        return turns.get(age);
    }
}
