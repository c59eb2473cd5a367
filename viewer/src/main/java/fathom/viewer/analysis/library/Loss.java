package fathom.viewer.analysis.library;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.rules.Lead;
import fathom.engine.rules.Standing;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.RoundSummary;
import fathom.engine.timeline.Tally;
import fathom.engine.timeline.Timeline;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The way in which a game was lost, and the moment that decided it.
 *
 * @param dragon the one to look at, or {@link Board#NOBODY}
 */
public record Loss(Pattern pattern, int round, int moment, int dragon) {
    private static final double OUTNUMBERED = 1.25;

    public enum Pattern {
        QUEEN_STRUCK("queen struck"),
        QUEEN_BOXED_IN("queen boxed in"),
        QUEEN_LOST("queen lost otherwise"),
        TIMEOUT("timeout"),
        OUT_BRED("out-bred"),
        OUT_FED("out-fed"),
        OTHER("other");

        private final String words;

        Pattern(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** @param queen the loser's */
    static Loss of(Timeline timeline, Team winner, Lead.@Nullable Rule rule, Digest.@Nullable Death queen) {
        Team loser = winner.other();
        if (queen != null && decided(timeline, winner, rule, queen)) {
            Pattern pattern = switch (queen.cause()) {
                case STRUCK -> Pattern.QUEEN_STRUCK;
                case BOXED_IN -> Pattern.QUEEN_BOXED_IN;
                case TIMEOUT -> Pattern.TIMEOUT;
                default -> Pattern.QUEEN_LOST;
            };
            return new Loss(pattern, queen.round(), queen.moment(), queen.dragon());
        }
        Tally tally = timeline.summary(timeline.rounds() - 1).tally();
        List<Integer> timeouts = timeouts(timeline, loser);
        if (!timeouts.isEmpty() && 4 * timeouts.size() >= tally.of(loser, Tally.Count.DEATHS)) {
            int start = timeline.turnStart(timeouts.get(0));
            return new Loss(Pattern.TIMEOUT, timeline.roundOf(start), start, timeline.turnDragon(timeouts.get(0)));
        }
        if (tally.of(winner, Tally.Count.SPLITS) > tally.of(loser, Tally.Count.SPLITS)
                && dragonRounds(timeline, winner) >= OUTNUMBERED * dragonRounds(timeline, loser)) {
            return lastOvertaken(Pattern.OUT_BRED, timeline, winner, Standing::dragonCount);
        }
        boolean fed = tally.of(winner, Tally.Count.PEARLS) > tally.of(loser, Tally.Count.PEARLS);
        return lastOvertaken(
                fed ? Pattern.OUT_FED : Pattern.OTHER,
                timeline,
                winner,
                rule == null ? Standing::totalLength : rule::figure);
    }

    /** A queen's death decides a game won on queens, and an elimination that was not already well under way. */
    private static boolean decided(Timeline timeline, Team winner, Lead.@Nullable Rule rule, Digest.Death queen) {
        Board before = timeline.at(queen.moment()).board();
        return rule == Lead.Rule.QUEEN
                || (rule == Lead.Rule.ELIMINATION
                        && 2 * before.standing(winner.other()).dragonCount()
                                >= before.standing(winner).dragonCount());
    }

    /** The turns on which a team ran out of time, in order. */
    private static List<Integer> timeouts(Timeline timeline, Team team) {
        return timeline.lives().stream()
                .filter(life -> life.team() == team && life.dies())
                .map(life -> lastTurn(timeline, life))
                .filter(turn -> turn != Timeline.NONE
                        && timeline.actionEvent(turn) != Timeline.NONE
                        && timeline.events()
                                .metering(timeline.actionEvent(turn))
                                .timedOut())
                .sorted()
                .toList();
    }

    private static int lastTurn(Timeline timeline, Life life) {
        return timeline.lastTurn(life.id(), life.death());
    }

    private static long dragonRounds(Timeline timeline, Team team) {
        return IntStream.range(0, timeline.rounds())
                .mapToLong(round -> timeline.summary(round).standing(team).dragonCount())
                .sum();
    }

    /** The round in which the winner went ahead on a figure for the last time. */
    private static Loss lastOvertaken(Pattern pattern, Timeline timeline, Team winner, ToIntFunction<Standing> figure) {
        int round = timeline.rounds() - 1;
        while (round > 0 && !leads(timeline.summary(round), winner, figure)) {
            round--;
        }
        while (round > 0 && leads(timeline.summary(round - 1), winner, figure)) {
            round--;
        }
        return new Loss(pattern, round, timeline.roundEnd(round), Board.NOBODY);
    }

    private static boolean leads(RoundSummary summary, Team team, ToIntFunction<Standing> figure) {
        return figure.applyAsInt(summary.standing(team)) > figure.applyAsInt(summary.standing(team.other()));
    }
}
