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

    /** The turn that a dragon has at an age. */
    static int turn(Timeline timeline, int dragon, int age) {
        return Moments.turn(timeline, firstRound(timeline, dragon) + age, dragon);
    }

    static int firstRound(Timeline timeline, int dragon) {
        return Math.max(0, timeline.roundOf(timeline.life(dragon).birth()));
    }

    synchronized PastTurn at(Timeline timeline, int age) {
        while (turns.size() <= age) {
            Cancel.check();
            turns.add(reader.read(timeline, turn(timeline, dragon, turns.size())));
        }
        return turns.get(age);
    }
}
