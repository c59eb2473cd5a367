package fathom.viewer.analysis.review;

import fathom.engine.api.Team;
import fathom.engine.io.Cancel;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.Lead;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.postmortem.Cause;
import fathom.viewer.analysis.postmortem.Escape;
import fathom.viewer.analysis.postmortem.PostMortem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What decided a game.
 *
 * @param turningPoints in order
 * @param deaths every one, in order
 * @param caveats what the file cannot tell, a sentence each
 */
public record Review(
        List<TurningPoint> turningPoints,
        List<Cause> deaths,
        List<Killer> killers,
        Map<Team, Diet> diets,
        List<String> caveats) {
    /** A lead counts once it has been held for this many rounds, or to the end. */
    private static final int LASTING_LEAD = 10;

    /** The fewest segments whose loss is worth a mention. */
    private static final int COSTLY = 4;

    /** A death is avoidable if it had an escape this few turns back. */
    private static final PostMortem.Depth LATE = new PostMortem.Depth(3, 1);

    private static final int MOST_OF_A_KIND = 8;
    private static final int MOST_SEARCHED = 24;

    /** An interrupt ends it with a {@code CancellationException}. */
    public static Review of(Timeline timeline) {
        List<Cause> deaths = timeline.lives().stream()
                .filter(Life::dies)
                .sorted(Comparator.comparingInt(Life::death))
                .map(life -> {
                    Cancel.check();
                    return Cause.of(timeline, life.id());
                })
                .toList();
        List<TurningPoint> points = leadChanges(timeline);
        deaths.stream()
                .filter(cause -> timeline.isQueen(cause.dragon()))
                .forEach(cause -> points.add(TurningPoint.ofDeath(TurningPoint.Kind.QUEEN_DEATH, timeline, cause, "")));
        points.addAll(costlyTrades(timeline, deaths));
        Set<Integer> listed = points.stream().map(TurningPoint::dragon).collect(Collectors.toSet());
        points.addAll(avoidable(
                timeline,
                deaths.stream()
                        .filter(cause -> !listed.contains(cause.dragon()))
                        .toList()));
        points.sort(Comparator.comparingInt(TurningPoint::moment));
        return new Review(
                List.copyOf(points),
                deaths,
                Killer.all(timeline, deaths),
                Map.of(Team.A, Diet.of(timeline, Team.A), Team.B, Diet.of(timeline, Team.B)),
                timeline.isUnderOldRules()
                        ? List.of("Under the old rules there are no queens, and no escape can be looked for.")
                        : List.of());
    }

    public Diet diet(Team team) {
        return Objects.requireNonNull(diets.get(team));
    }

    /** How many of a team's dragons died, of those that pass a test. */
    public long count(Timeline timeline, Team team, Predicate<Cause> test) {
        return deaths.stream()
                .filter(cause -> timeline.life(cause.dragon()).team() == team)
                .filter(test)
                .count();
    }

    private static List<TurningPoint> leadChanges(Timeline timeline) {
        List<Lead> leads = IntStream.range(0, timeline.rounds())
                .mapToObj(timeline::summary)
                .map(summary -> Lead.of(summary.a(), summary.b(), !timeline.isUnderOldRules()))
                .toList();
        List<TurningPoint> points = new ArrayList<>();
        Team holder = null;
        for (int round = 0; round < leads.size(); round++) {
            Lead lead = leads.get(round);
            Team leader = lead.leader();
            if (leader == null || leader == holder) {
                continue;
            }
            long held = leads.stream()
                    .skip(round)
                    .takeWhile(later -> later.leader() == leader)
                    .count();
            boolean last = round + held == leads.size();
            if (last || held >= LASTING_LEAD) {
                holder = leader;
                String sentence = "In round " + round + ", team " + leader + " took the lead by "
                        + lead.rule().words() + ", " + lead.ahead() + " to " + lead.behind() + ", and held it "
                        + (last ? "to the end." : "for " + held + " rounds.");
                points.add(new TurningPoint(
                        TurningPoint.Kind.LEAD_CHANGE,
                        round,
                        timeline.roundEnd(round),
                        leader.other(),
                        Board.NOBODY,
                        leader + " leads by " + lead.rule().words(),
                        sentence));
            }
        }
        return points;
    }

    private static List<TurningPoint> costlyTrades(Timeline timeline, List<Cause> deaths) {
        ToIntFunction<Cause> loss = cause -> length(timeline, cause.dragon()) - length(timeline, cause.killer());
        return deaths.stream()
                .filter(cause -> timeline.events()
                                .deathReason(timeline.life(cause.dragon()).death())
                        == DeathReason.HIT_HEAD_TO_HEAD)
                .filter(cause -> cause.killer() != Board.NOBODY
                        && !timeline.isQueen(cause.dragon())
                        && !timeline.isQueen(cause.killer()))
                .filter(cause -> timeline.life(cause.killer()).team()
                        != timeline.life(cause.dragon()).team())
                .filter(cause -> loss.applyAsInt(cause) >= COSTLY)
                .sorted(Comparator.comparingInt(cause -> -loss.applyAsInt(cause)))
                .limit(MOST_OF_A_KIND)
                .map(cause -> TurningPoint.ofDeath(
                        TurningPoint.Kind.COSTLY_TRADE,
                        timeline,
                        cause,
                        cause.kind() == Cause.Kind.TRADE
                                ? ""
                                : " That was " + length(timeline, cause.dragon()) + " segments for "
                                        + length(timeline, cause.killer()) + "."))
                .toList();
    }

    private static List<TurningPoint> avoidable(Timeline timeline, List<Cause> deaths) {
        List<Cause> longest = deaths.stream()
                .filter(cause -> !cause.kind().isChosen() && length(timeline, cause.dragon()) >= COSTLY)
                .sorted(Comparator.comparingInt(cause -> -length(timeline, cause.dragon())))
                .limit(MOST_SEARCHED)
                .toList();
        List<TurningPoint> points = new ArrayList<>();
        for (int i = 0; i < longest.size() && points.size() < MOST_OF_A_KIND; i++) {
            Cause cause = longest.get(i);
            Escape escape = PostMortem.of(timeline, cause.dragon(), LATE).lastEscape();
            if (escape != null && !escape.endsTrapped()) {
                String more = " " + escape.action() + " in round " + escape.round() + " would have saved its "
                        + length(timeline, cause.dragon()) + " segments.";
                points.add(TurningPoint.ofDeath(TurningPoint.Kind.AVOIDABLE_DEATH, timeline, cause, more));
            }
        }
        return points;
    }

    private static int length(Timeline timeline, int dragon) {
        return timeline.life(dragon).lastLength();
    }
}
