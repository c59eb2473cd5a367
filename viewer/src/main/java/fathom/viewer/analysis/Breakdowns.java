package fathom.viewer.analysis;

import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Timeline;
import org.jspecify.annotations.Nullable;

/** The turns on which a bot broke down. */
public final class Breakdowns {
    private Breakdowns() {}

    /** How the bot crashed, hung or exited on a turn. Only a game played here has that. */
    public static @Nullable Notice notice(Timeline timeline, int turn) {
        for (Notice notice : timeline.notices()) {
            if (notice.kind() == Notice.Kind.FAILED
                    && notice.dragon() == timeline.turnDragon(turn)
                    && notice.moment() > timeline.turnStart(turn)
                    && notice.moment() <= timeline.turnEnd(turn)) {
                return notice;
            }
        }
        return null;
    }
}
