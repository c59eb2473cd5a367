package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.io.Table;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.Standing;
import fathom.engine.timeline.Tally;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventFields;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.Outcome;
import fathom.viewer.analysis.Unknowns;
import fathom.viewer.analysis.notes.NotesFile;
import fathom.viewer.analysis.notes.Origin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Sum up a replay: its map, bots, result and each team's totals.",
        footer = {"fathom info game.replay", "fathom info game.replay --json"})
final class InfoCommand implements Callable<Integer> {
    private record Figure(String key, String label, long value) {}

    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private JsonOption json;

    InfoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        // Opening the game has already warned of notes that cannot be used.
        Origin origin = NotesFile.read(replay.file(), timeline, warning -> {}).fork();
        if (json.isOn()) {
            Map<String, @Nullable Object> fields = fields(timeline);
            fields.put("fork", origin);
            terminal.json(fields);
        } else {
            if (origin != null) {
                heading("Fork", "This is " + origin.describe());
            }
            print(timeline);
        }
        return Main.OK;
    }

    private void print(Timeline timeline) {
        GameMap map = timeline.map();
        String seed = seed(timeline);
        String size = map.torus().width() + "x" + map.torus().height();
        heading("Result", Outcome.describe(timeline));
        heading("Map", map.name().isEmpty() ? size : map.name() + ", " + size);
        for (Team team : Team.BOTH) {
            String bot = timeline.header().bot(team);
            heading("Team " + team, bot.isEmpty() ? "(name not recorded)" : bot);
        }
        heading("Seed", seed == null ? "not recorded" : seed);
        heading("Length", timeline.rounds() + " rounds, " + timeline.turns() + " turns, " + timeline.end() + " events");
        for (int id = 0; id < Math.min(2, timeline.lives().size()) && !timeline.isUnderOldRules(); id++) {
            int death = timeline.life(id).death();
            if (death != Timeline.NONE) {
                heading("Round " + timeline.roundOf(death), EventText.describe(timeline, death));
            }
        }
        for (String unknown : Unknowns.of(timeline)) {
            heading("Note", unknown);
        }
        terminal.line("");
        Table table = new Table("", "A", "B");
        List<Figure> a = figures(timeline, Team.A);
        List<Figure> b = figures(timeline, Team.B);
        for (int i = 0; i < a.size(); i++) {
            if (a.get(i).value() >= 0 || b.get(i).value() >= 0) {
                table.row(a.get(i).label(), shown(a.get(i)), shown(b.get(i)));
            }
        }
        table.print(terminal::line);
    }

    private void heading(String label, String text) {
        terminal.line(label + " ".repeat(11 - label.length()) + text);
    }

    private static String shown(Figure figure) {
        return figure.value() < 0 ? "-" : Long.toString(figure.value());
    }

    private static Map<String, @Nullable Object> fields(Timeline timeline) {
        Team winner = timeline.result().winner();
        GameMap map = timeline.map();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("winner", winner == null ? null : winner.name());
        fields.put("finished", timeline.result().terminated());
        fields.put(
                "decidedBy",
                Outcome.decidingLead(timeline)
                        .map(lead -> EventFields.word(lead.rule()))
                        .orElse(null));
        fields.put("result", Outcome.describe(timeline));
        fields.put("rounds", timeline.rounds());
        fields.put("turns", timeline.turns());
        fields.put("events", timeline.end());
        fields.put("map", map.name());
        fields.put("width", map.torus().width());
        fields.put("height", map.torus().height());
        fields.put("seed", seed(timeline));
        fields.put("formatVersion", timeline.header().formatVersion());
        fields.put("oldRules", timeline.isUnderOldRules());
        fields.put("countdownsKnown", timeline.timetable().isKnown());
        Map<String, Object> teams = new LinkedHashMap<>();
        for (Team team : Team.BOTH) {
            Map<String, @Nullable Object> totals = new LinkedHashMap<>();
            totals.put("bot", timeline.header().bot(team));
            for (Figure figure : figures(timeline, team)) {
                totals.put(figure.key(), figure.value() < 0 ? null : figure.value());
            }
            teams.put(team.name(), totals);
        }
        fields.put("teams", teams);
        return fields;
    }

    private static @Nullable String seed(Timeline timeline) {
        OptionalLong seed = timeline.header().seed();
        return seed.isPresent() ? Long.toUnsignedString(seed.getAsLong()) : null;
    }

    /** A figure that the game does not have is negative. */
    private static List<Figure> figures(Timeline timeline, Team team) {
        Standing standing = timeline.result().standing(team);
        Tally tally = timeline.at(timeline.end()).tally();
        long points = -1;
        for (int round = 0; round < timeline.rounds(); round++) {
            points = Math.max(points, timeline.summary(round).points(team));
        }
        List<Figure> figures = new ArrayList<>(List.of(
                new Figure("queenLength", "Queen length", timeline.isUnderOldRules() ? -1 : standing.queenLength()),
                new Figure("longestDragon", "Longest dragon", standing.longestDragon()),
                new Figure("totalLength", "Total length", standing.totalLength()),
                new Figure("dragonCount", "Dragons", standing.dragonCount()),
                new Figure("pearls", "Pearls eaten", tally.of(team, Tally.Count.PEARLS)),
                new Figure("splits", "Splits", tally.of(team, Tally.Count.SPLITS)),
                new Figure("sprints", "Sprints", tally.of(team, Tally.Count.SPRINTS)),
                new Figure("pings", "Sonar pings", tally.of(team, Tally.Count.PINGS)),
                new Figure("errors", "Errors and timeouts", tally.of(team, Tally.Count.ERRORS)),
                new Figure("mostPoints", "Most CPU points", points),
                new Figure("deaths", "Deaths", tally.of(team, Tally.Count.DEATHS))));
        for (DeathReason reason : DeathReason.values()) {
            figures.add(new Figure(EventFields.word(reason), "  " + reason.words(), tally.deaths(team, reason)));
        }
        return figures;
    }
}
