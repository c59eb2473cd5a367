package fathom.viewer.ui.timeline;

import fathom.engine.api.Team;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Tally;
import fathom.engine.timeline.Timeline;

/** A kind of event that is marked on the timeline, round by round. */
public enum Strip {
    DEATHS("Deaths", Tally.Count.DEATHS),
    SPLITS("Splits", Tally.Count.SPLITS),
    ERRORS("Errors", Tally.Count.ERRORS),
    LOGS("Logs", Tally.Count.LOGS);

    private final String title;
    private final Tally.Count count;

    Strip(String title, Tally.Count count) {
        this.title = title;
        this.count = count;
    }

    public String title() {
        return title;
    }

    /** How many a team has in each round. */
    public int[] counts(Timeline timeline, Team team) {
        int[] counts = new int[timeline.rounds()];
        int before = 0;
        for (int round = 0; round < counts.length; round++) {
            int total = timeline.summary(round).tally().of(team, count);
            counts[round] = total - before;
            before = total;
        }
        for (Notice notice : timeline.notices()) {
            if (this == ERRORS
                    && notice.isProblem()
                    && timeline.life(notice.dragon()).team() == team) {
                counts[timeline.roundAt(notice.moment())]++;
            }
        }
        return counts;
    }
}
