package fathom.viewer.cli;

import fathom.engine.arena.ArenaReport;
import fathom.engine.arena.Indicator;
import fathom.engine.arena.MapClass;
import fathom.engine.arena.Ratings;
import fathom.engine.arena.Score;
import fathom.engine.arena.Sprt;
import fathom.engine.rules.Lead;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An arena's report for {@code --json}. The top level is about the first bot. */
final class ArenaJson {
    private ArenaJson() {}

    static Map<String, Object> of(ArenaReport report, Optional<Sprt.State> sprt) {
        Score score = report.score(0);
        Map<String, Object> json = score(score);
        json.put("games", report.games().size());
        json.put("queenSurvival", report.mean(0, Indicator.QUEEN_ALIVE));
        json.put("scoreInterval", List.of(score.low(), score.high()));
        json.put("elo", elo(score.share()));
        json.put("eloInterval", Arrays.asList(elo(score.low()), elo(score.high())));
        json.put("seed", Long.toUnsignedString(report.run().seed()));
        sprt.ifPresent(state -> {
            json.put("verdict", state.verdict().name().toLowerCase(Locale.ROOT));
            json.put("logLikelihoodRatio", state.logLikelihoodRatio());
        });
        json.put("byMapClass", scores(report.byMapClass(0), MapClass::words));
        json.put("byMap", scores(report.byMap(0), map -> map));
        json.put("byRule", scores(report.byRule(0), Lead.Rule::words));
        Ratings ratings = report.run().bots().size() > 2 ? report.ratings() : null;
        List<Object> bots = new ArrayList<>();
        for (int bot = 0; bot < report.run().bots().size(); bot++) {
            bots.add(bot(report, bot, ratings));
        }
        json.put("bots", bots);
        return json;
    }

    private static Map<String, Object> bot(ArenaReport report, int bot, @Nullable Ratings ratings) {
        Map<String, Object> json =
                new LinkedHashMap<>(Map.of("name", report.run().bot(bot)));
        json.put("build", report.run().bots().get(bot).digest());
        json.putAll(score(report.score(bot)));
        if (ratings != null) {
            json.put("rating", ratings.rating(bot));
            json.put("offsets", ratings.offsets(bot));
        }
        Map<String, Object> indicators = new LinkedHashMap<>();
        for (Indicator indicator : Indicator.values()) {
            indicators.put(indicator.key(), report.mean(bot, indicator));
        }
        json.put("indicators", indicators);
        return json;
    }

    private static <K> Map<String, Object> scores(Map<K, Score> scores, Function<K, String> words) {
        Map<String, Object> json = new LinkedHashMap<>();
        scores.forEach((key, score) -> json.put(words.apply(key), score(score)));
        return json;
    }

    private static Map<String, Object> score(Score score) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("games", score.games());
        json.put("wins", score.wins());
        json.put("draws", score.draws());
        json.put("losses", score.losses());
        json.put("score", score.share());
        return json;
    }

    // JSON has no infinity.
    private static @Nullable Double elo(double share) {
        return share > 0 && share < 1 ? Score.elo(share) : null;
    }
}
