package fathom.viewer.ui.timeline;

import fathom.engine.api.Team;
import fathom.engine.timeline.RoundSummary;
import fathom.engine.timeline.Tally;
import fathom.engine.timeline.Timeline;
import java.util.Locale;

/** A figure that each team has at the end of every round. */
public enum Chart {
    DRAGONS("Dragons"),
    QUEEN("Queen length"),
    LONGEST("Longest"),
    TOTAL("Total length"),
    PEARLS("Pearls eaten"),
    CPU("CPU points");

    private final String title;

    Chart(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Negative where it was not recorded. */
    public long value(RoundSummary round, Team team) {
        return switch (this) {
            case DRAGONS -> round.standing(team).dragonCount();
            case QUEEN -> round.standing(team).queenLength();
            case LONGEST -> round.standing(team).longestDragon();
            case TOTAL -> round.standing(team).totalLength();
            case PEARLS -> round.tally().of(team, Tally.Count.PEARLS);
            case CPU -> round.points(team);
        };
    }

    public String format(long value) {
        if (value < 0) {
            return "?";
        }
        return this == CPU ? String.format(Locale.ROOT, "%.1fM", value / 1e6) : Long.toString(value);
    }

    /** The largest value in the game, or a negative one if the game has no such figure. */
    public long peak(Timeline timeline) {
        if (this == QUEEN && timeline.isUnderOldRules()) {
            return -1;
        }
        long peak = this == CPU ? -1 : 0;
        for (int round = 0; round < timeline.rounds(); round++) {
            for (Team team : Team.BOTH) {
                peak = Math.max(peak, value(timeline.summary(round), team));
            }
        }
        return peak;
    }
}
