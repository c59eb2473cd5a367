package fathom.viewer.ui.standings;

import fathom.engine.api.Team;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.Lead;
import fathom.engine.rules.Standing;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Tally;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;

/** Both teams' figures at one position: the tie-breaks in the order in which they are tried, then the totals. */
public final class StandingsTable {
    /**
     * @param decides this is the rule by which the leader leads
     * @param minor a part of the line above
     */
    public record Line(String name, int a, int b, boolean decides, boolean minor) {}

    private StandingsTable() {}

    public static List<Line> of(Timeline timeline, Position position) {
        Standing a = position.board().standing(Team.A);
        Standing b = position.board().standing(Team.B);
        Lead lead = Lead.of(a, b, !timeline.isUnderOldRules());
        List<Line> lines = new ArrayList<>();
        for (Lead.Rule rule : Lead.Rule.values()) {
            if (rule != Lead.Rule.QUEEN || !timeline.isUnderOldRules()) {
                boolean decides = rule == lead.rule() && lead.leader() != null;
                lines.add(new Line(name(rule), rule.figure(a), rule.figure(b), decides, false));
            }
        }
        Tally tally = position.tally();
        lines.add(total("Pearls eaten", tally, Tally.Count.PEARLS));
        lines.add(total("Splits", tally, Tally.Count.SPLITS));
        lines.add(total("Sprints", tally, Tally.Count.SPRINTS));
        lines.add(total("Pings", tally, Tally.Count.PINGS));
        lines.add(total("Deaths", tally, Tally.Count.DEATHS));
        for (DeathReason reason : DeathReason.values()) {
            lines.add(
                    new Line(reason.words(), tally.deaths(Team.A, reason), tally.deaths(Team.B, reason), false, true));
        }
        return lines;
    }

    private static Line total(String name, Tally tally, Tally.Count count) {
        return new Line(name, tally.of(Team.A, count), tally.of(Team.B, count), false, false);
    }

    private static String name(Lead.Rule rule) {
        return switch (rule) {
            case ELIMINATION -> "Dragons";
            case QUEEN -> "Queen length";
            case LONGEST -> "Longest dragon";
            case TOTAL -> "Total length";
        };
    }
}
