package fathom.viewer.analysis.library;

import fathom.engine.api.Team;
import fathom.engine.rules.Lead;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Outcome;
import fathom.viewer.analysis.OwnTeam;
import fathom.viewer.analysis.postmortem.Cause;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that the library keeps of a game.
 *
 * @param rule null if the game is unfinished, or no rule gives its stored result
 * @param owner the team that a download was made for, or null
 * @param loss how the loser lost, or null if there is none
 */
public record Digest(
        String map,
        Side a,
        Side b,
        int rounds,
        boolean finished,
        @Nullable Team winner,
        Lead.@Nullable Rule rule,
        @Nullable Team owner,
        boolean fork,
        @Nullable Loss loss) {
    /**
     * @param queen null if she lives, or the game has no queens
     * @param points the most that a turn took, or -1 if none was metered
     */
    public record Side(String bot, @Nullable Death queen, long points) {}

    public record Death(int dragon, int round, int moment, Cause.Kind cause) {}

    static Digest of(Timeline timeline, boolean fork) {
        Side a = side(timeline, Team.A);
        Side b = side(timeline, Team.B);
        Team winner = timeline.result().terminated() ? timeline.result().winner() : null;
        Lead.Rule rule = Outcome.decidingLead(timeline).map(Lead::rule).orElse(null);
        return new Digest(
                timeline.map().name(),
                a,
                b,
                timeline.rounds(),
                timeline.result().terminated(),
                winner,
                rule,
                OwnTeam.kept(timeline).orElse(null),
                fork,
                winner == null || timeline.rounds() == 0
                        ? null
                        : Loss.of(timeline, winner, rule, (winner == Team.A ? b : a).queen()));
    }

    public Side side(Team team) {
        return team == Team.A ? a : b;
    }

    private static Side side(Timeline timeline, Team team) {
        Death queen = timeline.lives().stream()
                .limit(2)
                .filter(life -> life.team() == team && timeline.isQueen(life.id()) && life.dies())
                .map(life -> death(timeline, life))
                .findFirst()
                .orElse(null);
        long points = IntStream.range(0, timeline.rounds())
                .mapToLong(round -> timeline.summary(round).points(team))
                .max()
                .orElse(-1);
        return new Side(timeline.header().bot(team), queen, points);
    }

    private static Death death(Timeline timeline, Life life) {
        Cause cause = Cause.of(timeline, life.id());
        return new Death(life.id(), cause.round(), timeline.turnStart(cause.turn()), cause.kind());
    }
}
