package fathom.viewer.analysis.cpu;

import fathom.engine.api.Team;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.Timeline;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The CPU points that one team spent.
 *
 * @param worstByRound the most that any of its dragons spent in each round, or 0
 * @param ordered its metered turns' points, from least to most
 * @param worst its costliest turns, with those that ran out first
 * @param overruns how many turns ran out of points or of time
 */
@SuppressWarnings("ArrayRecordComponent")
public record CpuUse(Team team, long[] worstByRound, long[] ordered, List<Turn> worst, int overruns) {
    /** A turn above this line is too near the limit for comfort. */
    public static final long MARGIN = 95_000_000;

    public static final int BINS = 20;

    private static final int WORST = 12;

    public record Turn(int turn, int round, int dragon, Metering metering) {
        public boolean overran() {
            return metering.exceeded() || metering.timedOut();
        }
    }

    public static CpuUse of(Timeline timeline, Team team) {
        long[] worstByRound = new long[timeline.rounds()];
        List<Turn> turns = new ArrayList<>();
        for (int turn = 0; turn < timeline.turns(); turn++) {
            int action = timeline.actionEvent(turn);
            int dragon = timeline.turnDragon(turn);
            Metering metering =
                    action == Timeline.NONE ? Metering.NONE : timeline.events().metering(action);
            if (!metering.equals(Metering.NONE) && timeline.life(dragon).team() == team) {
                Turn spent = new Turn(turn, timeline.roundOf(action), dragon, metering);
                turns.add(spent);
                long points = spent.overran() ? Math.max(Metering.LIMIT, metering.points()) : metering.points();
                worstByRound[spent.round()] = Math.max(worstByRound[spent.round()], points);
            }
        }
        Comparator<Turn> cost = Comparator.comparing(Turn::overran)
                .thenComparingLong(turn -> turn.metering().points());
        return new CpuUse(
                team,
                worstByRound,
                turns.stream()
                        .map(Turn::metering)
                        .filter(Metering::metered)
                        .mapToLong(Metering::points)
                        .sorted()
                        .toArray(),
                turns.stream().sorted(cost.reversed()).limit(WORST).toList(),
                (int) turns.stream().filter(Turn::overran).count());
    }

    /** As the toolkit writes points. */
    public static String text(long points) {
        return points >= 100_000
                ? new BigDecimal(points / 1e6).setScale(1, RoundingMode.HALF_EVEN) + "M"
                : String.format(Locale.ROOT, "%,d", points);
    }

    /** The toolkit's summary of some turns' points, which must be in order. */
    public static String summary(long[] ordered) {
        long mean = (long) Arrays.stream(ordered).asDoubleStream().average().orElseThrow();
        return "p50 " + text(percentile(ordered, 50)) + "  p99 " + text(percentile(ordered, 99)) + "  mean "
                + text(mean) + "  max " + text(percentile(ordered, 100)) + "  (" + ordered.length + " turns)";
    }

    public static long percentile(long[] ordered, int percent) {
        return ordered[Math.max(0, (percent * ordered.length + 99) / 100 - 1)];
    }

    public boolean isEmpty() {
        return worst.isEmpty();
    }

    /** How many turns fall in each twentieth of the limit. The last also has all beyond it. */
    public int[] histogram() {
        int[] bins = new int[BINS];
        Arrays.stream(ordered).forEach(points -> bins[(int) Math.min(BINS - 1, points / (Metering.LIMIT / BINS))]++);
        return bins;
    }
}
