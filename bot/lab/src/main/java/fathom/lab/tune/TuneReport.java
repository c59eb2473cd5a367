package fathom.lab.tune;

import fathom.engine.api.Spelling;
import fathom.engine.arena.ArenaReport;
import fathom.engine.arena.Indicator;
import fathom.engine.arena.Score;
import fathom.engine.io.Shell;
import fathom.engine.io.Table;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * A finished tuning, for people and as JSON.
 *
 * @param games of the search
 * @param tunedBot the name that plays the bot with the new weights
 */
record TuneReport(String seed, int games, Winner winner, Optional<Verdict> verdict, Path output, String tunedBot) {
    static void printDials(List<Dial> dials, Consumer<String> out) {
        Table table = new Table("weight", "start", "step", "least", "most");
        for (Dial dial : dials) {
            table.row(
                    dial.key(),
                    Spelling.plain(dial.start()),
                    Spelling.plain(dial.step()),
                    Spelling.plain(dial.min()),
                    Spelling.plain(dial.max()));
        }
        table.print(out);
    }

    void print(Consumer<String> out) {
        Table table = new Table("weight", "start", "tuned", "step", "evidence");
        for (Winner.Tuned tuned : winner.weights()) {
            table.row(
                    tuned.dial().key(),
                    Spelling.plain(tuned.dial().start()),
                    Spelling.plain(tuned.value()),
                    Spelling.plain(tuned.dial().step()),
                    String.format(Locale.ROOT, "%+.1f", tuned.evidence()));
        }
        table.print(out);
        out.accept("Evidence is in standard errors: between -2 and +2, a weight may have moved by chance.");
        out.accept("");
        verdict.ifPresent(found -> printConfirmation(found, out));
        out.accept(verdict.map(TuneReport::conclusion)
                .orElse(
                        winner.moved()
                                ? "Not confirmed: no games have tested the tuned weights."
                                : "No measured gain: no weight moved."));
        out.accept("Wrote " + output + ", which plays as " + Shell.word(tunedBot));
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("seed", seed);
        json.put("games", games);
        json.put("output", output.toString());
        json.put("bot", tunedBot);
        Map<String, Object> weights = new LinkedHashMap<>();
        for (Winner.Tuned tuned : winner.weights()) {
            record Entry(double start, double tuned, double step, double evidence) {}
            Dial dial = tuned.dial();
            weights.put(dial.key(), new Entry(dial.start(), tuned.value(), dial.step(), tuned.evidence()));
        }
        json.put("weights", weights);
        json.put(
                "verdict",
                verdict.map(found -> found.kind().name().toLowerCase(Locale.ROOT))
                        .orElse("unconfirmed"));
        json.put("confirmation", verdict.map(TuneReport::json).orElse(null));
        return json;
    }

    private static Object json(Verdict verdict) {
        record Entry(int games, double tunedScore, double startScore, double gain, List<Double> gainInterval) {}
        return new Entry(
                verdict.report().games().size(),
                verdict.report().score(Trials.FIRST).share(),
                verdict.report().score(Trials.SECOND).share(),
                Verdict.gain(verdict.sample().mean()),
                List.of(
                        Verdict.gain(verdict.sample().low()),
                        Verdict.gain(verdict.sample().high())));
    }

    private static void printConfirmation(Verdict verdict, Consumer<String> out) {
        ArenaReport report = verdict.report();
        Table table = new Table("in " + report.games().size() + " fresh games", "start", "tuned");
        addScores(table, "score", report::score);
        for (int bot = Trials.SECOND + 1; bot < report.run().bots().size(); bot++) {
            int opponent = bot;
            addScores(table, "  against " + report.run().bot(opponent), each -> report.score(each, opponent));
        }
        for (var mapClass : report.byMapClass(Trials.FIRST).keySet()) {
            addScores(
                    table,
                    "  on " + mapClass.words() + " maps",
                    bot -> report.byMapClass(bot).getOrDefault(mapClass, Score.of(List.of(), bot)));
        }
        for (Indicator indicator : List.of(Indicator.QUEEN_ALIVE, Indicator.UNITS_AT_100, Indicator.LONGEST)) {
            table.row(
                    indicator.words(),
                    indicator.format(report.mean(Trials.SECOND, indicator)),
                    indicator.format(report.mean(Trials.FIRST, indicator)));
        }
        table.print(out);
        out.accept("");
    }

    private static void addScores(Table table, String title, IntFunction<Score> scores) {
        Score tuned = scores.apply(Trials.FIRST);
        if (tuned.games() > 0) {
            table.row(title, text(scores.apply(Trials.SECOND)), text(tuned));
        }
    }

    private static String text(Score score) {
        return String.format(Locale.ROOT, "%.1f%% of %d", 100 * score.share(), score.games());
    }

    private static String conclusion(Verdict verdict) {
        String figures = "the tuned weights " + Verdict.leadText(verdict.sample(), verdict.hasPanel());
        return switch (verdict.kind()) {
            case BETTER -> "Better: " + figures + ".";
            case UNCLEAR -> "No measured gain: " + figures + ", which chance would explain.";
            case WORSE -> "Worse: " + figures + ". Keep the starting weights.";
        };
    }
}
