package fathom.viewer.analysis;

import fathom.engine.rules.Board;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Timeline;

/**
 * A moment in words.
 *
 * @param round the {@code ROUND} that bots were given
 * @param detail where in that round the moment lies
 */
public record Caption(int round, String detail) {
    public static Caption of(Timeline timeline, int moment) {
        int round = timeline.roundAt(moment);
        if (round < 0) {
            return new Caption(0, "before play");
        }
        int next = nextMover(timeline, moment);
        if (next != Board.NOBODY) {
            return new Caption(round, "before #" + next + " moves");
        }
        if (moment == timeline.end() && timeline.result().terminated()) {
            return new Caption(round, "end of game");
        }
        if (moment == timeline.roundEnd(round) && isComplete(timeline, round)) {
            return new Caption(round, "end of round");
        }
        return new Caption(round, EventText.describe(timeline, moment - 1));
    }

    /** The dragon whose turn begins at exactly this moment, or {@link Board#NOBODY}. */
    public static int nextMover(Timeline timeline, int moment) {
        return moment < timeline.end() && timeline.events().kind(moment) == EventKind.TURN_START
                ? timeline.events().dragon(moment)
                : Board.NOBODY;
    }

    // Only the last round of an unfinished game can stop short.
    private static boolean isComplete(Timeline timeline, int round) {
        int lastMover = timeline.turns() == 0 ? Board.NOBODY : timeline.turnDragon(timeline.turns() - 1);
        return round + 1 < timeline.rounds()
                || timeline.lives().stream().noneMatch(life -> life.id() > lastMover && !life.dies());
    }

    @Override
    public String toString() {
        return "ROUND " + round + ", " + detail;
    }
}
