package fathom.viewer.analysis;

import fathom.engine.arena.ArenaReport;
import fathom.engine.arena.Indicator;
import fathom.engine.arena.MapClass;
import fathom.engine.arena.Ratings;
import fathom.engine.arena.Score;
import fathom.engine.arena.Sprt;
import fathom.engine.io.Table;
import fathom.engine.rules.Lead;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints an arena's report, for its first bot. */
public final class ArenaText {
    private static final int MOST_MAPS = 40;
    private static final int WORST_MAPS = 10;

    private final ArenaReport report;
    private final Consumer<String> out;
    private final int bots;

    public ArenaText(ArenaReport report, Consumer<String> out) {
        this.report = report;
        this.out = out;
        bots = report.run().bots().size();
    }

    public void print() {
        Score score = report.score(0);
        out.accept(name(0) + " against " + (bots == 2 ? name(1) : "the field") + ": " + score.games() + " games, "
                + score.wins() + " won, " + score.draws() + " drawn, " + score.losses() + " lost");
        out.accept("score " + score.shareText() + ", Elo " + score.eloText() + ", with 95% intervals over pairs");
        if (bots > 2) {
            printRatings();
        }
        printScores("map class", report.byMapClass(0), MapClass::words);
        printMaps();
        printScores("decided by", report.byRule(0), Lead.Rule::words);
        Table indicators = new Table(byBot("mean per game", this::name));
        for (Indicator indicator : Indicator.values()) {
            indicators.row(byBot(indicator.words(), bot -> indicator.format(report.mean(bot, indicator))));
        }
        print(indicators);
    }

    public static void printVerdict(Sprt test, Sprt.State state, Consumer<String> out) {
        String meaning = switch (state.verdict()) {
            case ACCEPTED -> "accepted: the difference is nearer %2$+.0f Elo than %1$+.0f";
            case REJECTED -> "rejected: the difference is nearer %1$+.0f Elo than %2$+.0f";
            case UNDECIDED -> "undecided between %+.0f and %+.0f Elo";
        };
        out.accept("");
        out.accept("sequential test " + String.format(Locale.ROOT, meaning, test.lowElo(), test.highElo())
                + String.format(
                        Locale.ROOT,
                        ", after %d games (log-likelihood ratio %+.2f, bound %.2f)",
                        state.games(),
                        state.logLikelihoodRatio(),
                        test.bound()));
    }

    private void printRatings() {
        Ratings ratings = report.ratings();
        List<Integer> ranked = IntStream.range(0, bots)
                .boxed()
                .sorted(Comparator.comparingDouble(bot -> -ratings.rating(bot).value()))
                .toList();
        Table table = new Table("bot", "rating", "games", "score");
        for (int bot : ranked) {
            table.row(
                    name(bot),
                    estimate("%d", ratings.rating(bot)),
                    report.score(bot).games(),
                    report.score(bot).shareText());
        }
        print(table);
        Table crossTable = new Table(byBot("won-drawn-lost against", this::name));
        for (int bot : ranked) {
            crossTable.row(byBot(name(bot), other -> other == bot ? "" : tally(report.score(bot, other))));
        }
        print(crossTable);
        Table offsets = new Table(byBot("rating offset", this::name));
        List<Map<String, Ratings.Estimate>> all =
                IntStream.range(0, bots).mapToObj(ratings::offsets).toList();
        for (String map : all.get(0).keySet()) {
            offsets.row(byBot(map, bot -> estimate("%+d", all.get(bot).getOrDefault(map, new Ratings.Estimate(0, 0)))));
        }
        print(offsets);
    }

    private void printMaps() {
        Map<String, Score> maps = report.byMap(0);
        if (maps.size() <= (report.run().maps().isEmpty() ? WORST_MAPS : MOST_MAPS)) {
            printScores("map", maps, map -> map);
            return;
        }
        Map<String, Score> worst = new LinkedHashMap<>();
        maps.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparingDouble(Score::share)))
                .limit(WORST_MAPS)
                .forEach(entry -> worst.put(entry.getKey(), entry.getValue()));
        printScores("worst " + WORST_MAPS + " of " + maps.size() + " maps", worst, map -> map);
    }

    private <K> void printScores(String heading, Map<K, Score> scores, Function<K, String> words) {
        Table table = new Table(heading, "games", "won", "drawn", "lost", "score");
        scores.forEach((key, score) -> table.row(
                words.apply(key),
                score.games(),
                score.wins(),
                score.draws(),
                score.losses(),
                Math.round(100 * score.share()) + "%"));
        print(table);
    }

    private void print(Table table) {
        out.accept("");
        table.print(out);
    }

    private Object[] byBot(String first, IntFunction<String> cell) {
        return Stream.concat(Stream.of(first), IntStream.range(0, bots).mapToObj(cell))
                .toArray();
    }

    private String name(int bot) {
        return report.run().bot(bot);
    }

    private static String tally(Score score) {
        return score.wins() + "-" + score.draws() + "-" + score.losses();
    }

    private static String estimate(String format, Ratings.Estimate estimate) {
        return String.format(Locale.ROOT, format, Math.round(estimate.value())) + " +/- "
                + Math.round(estimate.deviation());
    }
}
