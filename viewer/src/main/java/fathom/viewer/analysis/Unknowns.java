package fathom.viewer.analysis;

import fathom.engine.rules.HitKind;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;

/** What keeps a file's round blocks from being exactly those that its bots were given. */
public final class Unknowns {
    private Unknowns() {}

    /** One sentence each; empty if the blocks are exact. */
    public static List<String> of(Timeline timeline) {
        List<String> unknowns = new ArrayList<>();
        if (timeline.timetable().isEstimate()) {
            unknowns.add("beds and countdowns are estimates, because the contest server removed them and no map at hand"
                    + " explains the spawns; a re-run of a bot that reads them may differ, and the game cannot be"
                    + " verified or forked; --map with the original map restores them");
        } else if (!timeline.timetable().isKnown()) {
            unknowns.add("beds and countdowns are unknown, because the contest server removed them; --map with the"
                    + " original map restores them");
        }
        if (timeline.isUnderOldRules()) {
            unknowns.add("the game was played under older rules, so it is shown as recorded and never simulated");
        }
        if (lacksEchoes(timeline.events())) {
            unknowns.add("echoes are unknown, because the file does not record what its sonars hit");
        }
        return unknowns;
    }

    // A file records the kind of every hit or of none.
    private static boolean lacksEchoes(Events events) {
        for (int event = 0; event < events.size(); event++) {
            if (events.kind(event) == EventKind.SONAR_PING) {
                return events.ping(event).kind() == HitKind.UNKNOWN;
            }
        }
        return false;
    }
}
