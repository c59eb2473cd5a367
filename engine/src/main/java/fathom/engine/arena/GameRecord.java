package fathom.engine.arena;

import fathom.engine.api.Team;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Lead;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Timeline;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one game of a run went.
 *
 * @param number its place in the {@link Run}, from 0
 * @param seed unsigned, as text that {@code --seed} takes
 * @param first the team that owns dragon 0
 * @param winner null for a draw
 */
public record GameRecord(
        int number,
        String map,
        MapClass mapClass,
        String seed,
        Team first,
        int rounds,
        @Nullable Team winner,
        Lead.Rule rule,
        Side a,
        Side b) {
    /**
     * @param bot an index into the run's bots
     * @param indicators by {@link Indicator#key}
     * @param failure the first time that its bot crashed or timed out, or empty
     */
    public record Side(int bot, Map<String, Double> indicators, String failure) {
        public Side {
            Objects.requireNonNull(indicators);
            Objects.requireNonNull(failure);
        }

        public double get(Indicator indicator) {
            Double value = indicators.get(indicator.key());
            return value == null ? 0 : value;
        }
    }

    public GameRecord {
        for (Object field : new Object[] {map, mapClass, seed, first, rule, a, b}) {
            Objects.requireNonNull(field);
        }
    }

    static GameRecord of(Fixture fixture, String map, Timeline timeline) {
        GameResult result = timeline.result();
        Indicators indicators = new Indicators(timeline);
        return new GameRecord(
                fixture.number(),
                map,
                MapClass.of(timeline.map()),
                Long.toUnsignedString(fixture.seed()),
                timeline.lives().isEmpty() ? Team.A : timeline.life(0).team(),
                timeline.rounds(),
                result.winner(),
                Lead.of(result.a(), result.b(), true).rule(),
                new Side(fixture.botA(), indicators.of(Team.A), firstFailure(timeline, Team.A)),
                new Side(fixture.botB(), indicators.of(Team.B), firstFailure(timeline, Team.B)));
    }

    public boolean has(int bot) {
        return a.bot() == bot || b.bot() == bot;
    }

    /** The team of a bot that played. */
    public Team team(int bot) {
        return a.bot() == bot ? Team.A : Team.B;
    }

    public Side side(int bot) {
        return a.bot() == bot ? a : b;
    }

    /** 1 for a win, a half for a draw. */
    public double points(int bot) {
        return winner == null ? 0.5 : winner == team(bot) ? 1 : 0;
    }

    private static String firstFailure(Timeline timeline, Team team) {
        return timeline.notices().stream()
                .filter(notice -> notice.kind() == Notice.Kind.FAILED
                        && timeline.life(notice.dragon()).team() == team)
                .map(notice -> "round " + timeline.roundAt(notice.moment()) + ": dragon " + notice.dragon() + " "
                        + notice.text())
                .findFirst()
                .orElse("");
    }
}
