package fathom.viewer.analysis;

import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;

/**
 * The moments at which stepping by one unit stops. Where there is no further stop, a step stays where it is.
 *
 * @param dragon the focused dragon, which only {@link StepUnit#DRAGON} looks at
 */
public record Stops(Timeline timeline, StepUnit unit, int dragon) {
    public int after(int moment) {
        if (moment >= timeline.end()) {
            return timeline.end();
        }
        return switch (unit) {
            case ROUND -> timeline.roundEnd(timeline.roundOf(moment));
            case TURN -> {
                int turn = timeline.turnsBefore(moment + 1);
                yield turn < timeline.turns() ? timeline.turnStart(turn) : timeline.end();
            }
            case EVENT -> nextVisible(moment + 1, 1);
            case DRAGON -> {
                int turn = timeline.nextTurn(dragon, moment + 1);
                yield turn != Timeline.NONE ? timeline.turnStart(turn) : Math.max(moment, endOfLife());
            }
        };
    }

    public int before(int moment) {
        if (moment <= timeline.start()) {
            return timeline.start();
        }
        return switch (unit) {
            case ROUND -> timeline.roundStart(timeline.roundAt(moment));
            case TURN -> {
                int turn = timeline.turnsBefore(moment) - 1;
                yield turn >= 0 ? timeline.turnStart(turn) : timeline.start();
            }
            case EVENT -> nextVisible(moment - 1, -1);
            case DRAGON -> {
                if (moment > endOfLife()) {
                    yield endOfLife();
                }
                int turn = timeline.lastTurn(dragon, moment);
                yield turn != Timeline.NONE ? timeline.turnStart(turn) : moment;
            }
        };
    }

    private int endOfLife() {
        Life life = timeline.life(dragon);
        return life.dies() ? timeline.turnEnd(timeline.turnsBefore(life.death()) - 1) : timeline.end();
    }

    // A round can begin with thousands of countdown events, none of which changes the picture.
    private int nextVisible(int from, int way) {
        int moment = from;
        while (moment > timeline.start()
                && moment < timeline.end()
                && timeline.events().kind(moment - 1) == EventKind.PEARL_COUNTDOWN) {
            moment += way;
        }
        return moment;
    }
}
