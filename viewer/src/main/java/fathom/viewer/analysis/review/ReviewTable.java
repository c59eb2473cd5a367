package fathom.viewer.analysis.review;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.postmortem.Cause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A review's figures for both teams, as the window and the command both lay them out. */
public record ReviewTable(String title, List<Row> rows) {
    public record Row(String name, long a, long b) {}

    public static List<ReviewTable> of(Timeline timeline, Review review) {
        List<Row> blame = new ArrayList<>();
        for (Team team : Team.BOTH) {
            blame.add(deaths(
                    "to team " + team,
                    timeline,
                    review,
                    cause -> Killer.of(cause) != Board.NOBODY
                            && timeline.life(Killer.of(cause)).team() == team));
        }
        blame.add(deaths("to no other dragon", timeline, review, cause -> Killer.of(cause) == Board.NOBODY));
        List<Row> causes = Arrays.stream(Cause.Kind.values())
                .map(kind -> deaths(kind.words(), timeline, review, cause -> cause.kind() == kind))
                .filter(row -> row.a + row.b > 0)
                .toList();
        List<Row> pearls = List.of(
                pearls("from beds", review, Diet::fromBeds),
                pearls("from its own dead", review, Diet::fromOwnDead),
                pearls("from enemy dead", review, Diet::fromEnemyDead));
        return List.of(
                new ReviewTable("Dragons lost", blame),
                new ReviewTable("Real causes", causes),
                new ReviewTable("Pearls eaten", pearls));
    }

    private static Row deaths(String name, Timeline timeline, Review review, Predicate<Cause> test) {
        return new Row(name, review.count(timeline, Team.A, test), review.count(timeline, Team.B, test));
    }

    private static Row pearls(String name, Review review, ToIntFunction<Diet> part) {
        return new Row(name, part.applyAsInt(review.diet(Team.A)), part.applyAsInt(review.diet(Team.B)));
    }
}
