package fathom.engine.rules;

import fathom.engine.api.Team;
import org.jspecify.annotations.Nullable;

/**
 * How a game stands at its last event, as a replay stores it.
 *
 * @param terminated false for a game that was not played to its end
 * @param winner null for a draw or an unfinished game
 */
public record GameResult(
        boolean terminated, EndReason endReason, @Nullable Team winner, Standing a, Standing b) {
    /** In the order of the replay format. */
    public enum EndReason {
        TEAM_ELIMINATED,
        ROUND_LIMIT
    }

    /** Scores a board on which the game has ended. */
    public static GameResult of(Board board) {
        Standing a = board.standing(Team.A);
        Standing b = board.standing(Team.B);
        Lead lead = Lead.of(a, b, true);
        EndReason reason = lead.rule() == Lead.Rule.ELIMINATION ? EndReason.TEAM_ELIMINATED : EndReason.ROUND_LIMIT;
        return new GameResult(true, reason, lead.leader(), a, b);
    }

    public static GameResult unfinished(Board board) {
        return new GameResult(false, EndReason.ROUND_LIMIT, null, board.standing(Team.A), board.standing(Team.B));
    }

    public Standing standing(Team team) {
        return team == Team.A ? a : b;
    }
}
