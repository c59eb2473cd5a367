package fathom.viewer.analysis.library;

import fathom.engine.api.Team;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What some games come to.
 *
 * @param losses the commonest pattern first
 * @param leftOut how many rows are forks, unfinished, unreadable or not the user's
 */
public record Summary(Score total, List<OnMap> maps, List<Group> losses, Map<Row.Result, Long> leftOut) {
    public record Score(int wins, int draws, int losses) {
        static Score of(List<Row> rows) {
            return new Score(count(rows, Row.Result.WIN), count(rows, Row.Result.DRAW), count(rows, Row.Result.LOSS));
        }

        public int games() {
            return wins + draws + losses;
        }

        /** Wins, draws and losses, as in {@code 3-0-1}. */
        @Override
        public String toString() {
            return games() == 0 ? "" : wins + "-" + draws + "-" + losses;
        }

        private static int count(List<Row> rows, Row.Result result) {
            return (int) rows.stream().filter(row -> row.result() == result).count();
        }
    }

    public record OnMap(String map, Score asA, Score asB) {}

    public record Group(Loss.Pattern pattern, List<Row> games) {}

    public static Summary of(List<Row> rows) {
        List<OnMap> maps = new ArrayList<>();
        rows.stream()
                .filter(row -> row.result().counts())
                .collect(Collectors.groupingBy(Column.MAP::text, TreeMap::new, Collectors.toList()))
                .forEach((map, games) -> maps.add(new OnMap(map, as(Team.A, games), as(Team.B, games))));
        List<Group> losses = rows.stream()
                .filter(row -> row.loss() != null)
                .collect(Collectors.groupingBy(
                        row -> Objects.requireNonNull(row.loss()).pattern(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> new Group(group.getKey(), group.getValue()))
                .sorted(Comparator.comparingInt(group -> -group.games().size()))
                .toList();
        Map<Row.Result, Long> leftOut = new EnumMap<>(Row.Result.class);
        rows.stream().filter(row -> !row.result().counts()).forEach(row -> leftOut.merge(row.result(), 1L, Long::sum));
        return new Summary(Score.of(rows), maps, losses, leftOut);
    }

    /** Such as {@code 4 games: 3 won, 0 drawn, 1 lost; not counted: 1 fork}. */
    public String headline() {
        return total.games() + (total.games() == 1 ? " game: " : " games: ") + total.wins() + " won, " + total.draws()
                + " drawn, " + total.losses() + " lost"
                + (leftOut.isEmpty() ? "" : "; not counted: ")
                + leftOut.entrySet().stream()
                        .map(kind -> kind.getValue() + " " + kind.getKey().words()
                                + (kind.getKey() == Row.Result.FORK && kind.getValue() > 1 ? "s" : ""))
                        .collect(Collectors.joining(", "));
    }

    private static Score as(Team side, List<Row> games) {
        return Score.of(games.stream().filter(row -> row.side() == side).toList());
    }
}
