package fathom.engine.timeline;

import fathom.engine.api.Team;
import fathom.engine.rules.Standing;

/**
 * How things stand at the end of a round, for charts.
 *
 * @param pointsA the most CPU points that one of A's turns took in this round, or -1 if none was metered
 */
public record RoundSummary(Standing a, Standing b, Tally tally, long pointsA, long pointsB) {
    public Standing standing(Team team) {
        return team == Team.A ? a : b;
    }

    public long points(Team team) {
        return team == Team.A ? pointsA : pointsB;
    }
}
