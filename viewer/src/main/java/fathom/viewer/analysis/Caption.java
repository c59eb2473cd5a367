package fathom.viewer.analysis;

import fathom.engine.rules.Board;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Life;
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
        if (moment == timeline.end() && stillToMove(timeline) != Board.NOBODY) {
            return new Caption(round, "before #" + stillToMove(timeline) + " moves");
        }
        if (moment == timeline.roundEnd(round)) {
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

    /** The next dragon of a last round that stops short, as a live game's can; otherwise {@link Board#NOBODY}. */
    public static int stillToMove(Timeline timeline) {
        if (timeline.turns() == 0) {
            return Board.NOBODY;
        }
        return timeline.lives().stream()
                .skip(timeline.turnDragon(timeline.turns() - 1) + 1L)
                .filter(life -> !life.dies())
                .map(Life::id)
                .findFirst()
                .orElse(Board.NOBODY);
    }

    @Override
    public String toString() {
        return "ROUND " + round + ", " + detail;
    }
}
