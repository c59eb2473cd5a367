package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.io.Table;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.Outcome;
import fathom.viewer.analysis.review.Review;
import fathom.viewer.analysis.review.ReviewTable;
import fathom.viewer.analysis.review.TurningPoint;
import fathom.viewer.analysis.threat.ThreatText;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = {
            "Print the moments that decided a game, who killed whom, and where the pearls came from.",
            "The moments are queen deaths, lasting changes of lead, costly trades and avoidable deaths."
        },
        footer = "fathom review game.replay")
final class ReviewCommand implements Callable<Integer> {
    private static final int KILLERS_SHOWN = 10;

    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private JsonOption json;

    ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        Review review = replay.ask(() -> Review.of(timeline));
        if (json.isOn()) {
            Map<String, Object> all = new LinkedHashMap<>();
            all.put(
                    "moments",
                    review.turningPoints().stream().map(ReviewCommand::fields).toList());
            all.put(
                    "deaths",
                    review.deaths().stream().map(PostMortemCommand::fields).toList());
            all.put("killers", review.killers());
            all.put("pearls", new TreeMap<>(review.diets()));
            all.put("caveats", review.caveats());
            terminal.json(all);
        } else {
            print(timeline, review);
        }
        review.caveats().forEach(caveat -> terminal.warn(replay.file() + ": " + caveat));
        return Main.OK;
    }

    private void print(Timeline timeline, Review review) {
        terminal.line(Outcome.describe(timeline));
        terminal.line("");
        review.turningPoints()
                .forEach(point -> terminal.line(
                        String.format(Locale.ROOT, "%-16s %s", point.kind().words(), point.sentence())));
        for (ReviewTable figures : ReviewTable.of(timeline, review)) {
            terminal.line("");
            Table table = new Table(figures.title(), Team.A, Team.B);
            figures.rows().forEach(row -> table.row("  " + row.name(), row.a(), row.b()));
            table.print(terminal::line);
        }
        if (!review.killers().isEmpty()) {
            terminal.line("");
            terminal.line("Who killed whom"
                    + (review.killers().size() > KILLERS_SHOWN
                            ? " (the first " + KILLERS_SHOWN + " of "
                                    + review.killers().size() + "; --json has all)"
                            : ""));
        }
        review.killers().stream()
                .limit(KILLERS_SHOWN)
                .forEach(killer -> terminal.line("  " + EventText.name(timeline, killer.dragon()) + " killed "
                        + killer.segments() + " segments: "
                        + ThreatText.list(killer.victims().stream()
                                .map(id -> EventText.name(timeline, id))
                                .toList())));
    }

    private static Map<String, Object> fields(TurningPoint point) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("kind", point.kind().words());
        fields.put("round", point.round());
        fields.put("against", point.team());
        fields.put("dragon", point.dragon() == Board.NOBODY ? null : point.dragon());
        fields.put("sentence", point.sentence());
        return fields;
    }
}
