package fathom.viewer.paint;

import fathom.engine.api.Action;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.Landing;
import org.jspecify.annotations.Nullable;

/**
 * An action that the board shows in place of the one that the next dragon really plays.
 *
 * @param action null to show none
 * @param steps how many of a move's steps are tried
 * @param midThought the bot has not finished deciding, so nothing that it cannot know is shown
 */
public record Sketch(@Nullable Action action, int steps, boolean fatal, boolean midThought) {
    public static Sketch soFar(@Nullable Action action) {
        return new Sketch(action, Integer.MAX_VALUE, false, true);
    }

    public static Sketch of(Landing landing) {
        return new Sketch(landing.action(), landing.path().size(), landing.death() != null, false);
    }

    /** What the record has on a turn; without an action if it stops short of that. */
    static Sketch recorded(Timeline timeline, int turn) {
        int event = timeline.actionEvent(turn);
        if (event == Timeline.NONE) {
            return new Sketch(timeline.isHeld(turn) ? timeline.action(turn) : null, Integer.MAX_VALUE, false, false);
        }
        int taken = 0;
        for (int later = event; later < timeline.turnEnd(turn); later++) {
            taken += timeline.events().kind(later) == EventKind.DRAGON_UPDATE ? 1 : 0;
        }
        boolean fatal = timeline.life(timeline.turnDragon(turn)).isDeadAt(timeline.turnEnd(turn));
        return new Sketch(timeline.action(turn), taken + 1, fatal, false);
    }
}
