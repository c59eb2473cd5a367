package fathom.viewer.analysis;

import fathom.engine.api.Team;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Lead;
import fathom.engine.timeline.Timeline;
import java.util.Optional;

/** How a game ended. The stored winner stands, whatever today's rules would make of the standings. */
public final class Outcome {
    private Outcome() {}

    /** For example, {@code Team B wins by longest dragon, 45 to 34}. */
    public static String describe(Timeline timeline) {
        GameResult result = timeline.result();
        if (!result.terminated()) {
            return timeline.rounds() == 0 ? "Not started" : "Unfinished in round " + (timeline.rounds() - 1);
        }
        Team winner = result.winner();
        String verdict = winner == null ? "Draw" : "Team " + winner + " wins";
        Lead lead = decidingLead(timeline).orElse(null);
        if (lead == null) {
            return verdict + ", as recorded";
        }
        if (lead.rule() == Lead.Rule.ELIMINATION) {
            String how = winner == null ? ": both teams were eliminated" : " by elimination";
            return verdict + how + " in round " + (timeline.rounds() - 1);
        }
        if (winner == null) {
            return verdict + ": level on every tie-break";
        }
        return verdict + " by " + lead.rule().words() + ", " + lead.ahead() + " to " + lead.behind();
    }

    /** The rule that gives the stored result; empty if the game is unfinished or no rule does. */
    public static Optional<Lead> decidingLead(Timeline timeline) {
        GameResult result = timeline.result();
        Lead lead = Lead.of(result.a(), result.b(), !timeline.isUnderOldRules());
        return result.terminated() && lead.leader() == result.winner() ? Optional.of(lead) : Optional.empty();
    }
}
