package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.condition.Condition;
import fathom.viewer.analysis.condition.Expression;
import fathom.viewer.analysis.condition.Minds;
import fathom.viewer.analysis.condition.Sweep;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Print the turns at which a breakpoint would stop.",
            "A condition is in CEL, over round, dragon.id, dragon.team, dragon.length, dragon.queen, dragon.x,"
                    + " dragon.y, action, steps, split, path, threatened, died, cause, failed, points, log, indicator,"
                    + " tier, trace.NAME and more, and the same after prev. for the dragon's previous turn."
        },
        footer = {
            "fathom find game.replay 'dragon.queen && dragon.length < 4 && round > 100'",
            "fathom find game.replay 'dragon.queen && tier > prev.tier' --watch tier --reverse"
        })
final class FindCommand implements Callable<Integer> {
    private static final long PROGRESS_GAP_NANOS = 3_000_000_000L;

    private final Terminal terminal;
    private final Set<String> notes = new LinkedHashSet<>();
    private long reported = System.nanoTime();

    @Mixin
    private ReplayOptions replay;

    @Parameters(index = "1", paramLabel = "CONDITION", description = "When to stop.")
    private String condition;

    @Option(names = "--reverse", description = "List the latest first.")
    private boolean reverse;

    @Option(
            names = "--watch",
            paramLabel = "EXPRESSION",
            description = "Also print this at each hit. It can be repeated.")
    private List<String> watched = List.of();

    @Mixin
    private BotOption bot;

    @Option(
            names = "--team",
            paramLabel = "A|B",
            description = "The team that --bot explains. Default: the user's own, which is A unless a download says B.")
    private @Nullable Team team;

    @Mixin
    private JsonOption json;

    FindCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try {
            find(
                    Expression.condition(condition),
                    watched.stream().map(Expression::watch).toList());
            return Main.OK;
        } catch (Expression.Invalid e) {
            terminal.error(
                    (watched.contains(e.mistake().text()) ? "in --watch, " : "in the condition, ") + e.mistake());
            e.mistake().pointer().forEach(line -> terminal.note("  " + line));
            return Main.BAD_USAGE;
        }
    }

    private void find(Expression test, List<Expression> watches) {
        Timeline timeline = replay.open(terminal);
        boolean streams = !reverse && !json.isOn() && watches.isEmpty();
        NavigableMap<Integer, Map<String, Object>> hits = new TreeMap<>();
        try (Teams minds = bot.teams(replay.file(), timeline, team == null ? bot.ownTeam(timeline) : team)) {
            sweep(test, timeline, minds, turn -> true, (turn, value) -> {
                if (Condition.isHit(value)) {
                    hits.put(turn, new LinkedHashMap<>());
                    if (streams) {
                        terminal.line(line(timeline, turn, Map.of()));
                    }
                }
            });
            for (Expression watch : watches) {
                sweep(
                        watch,
                        timeline,
                        minds,
                        hits::containsKey,
                        (turn, value) -> Objects.requireNonNull(hits.get(turn)).put(watch.text(), value));
            }
        }
        notes.forEach(note -> terminal.warn(replay.file() + ": " + note));
        Map<Integer, Map<String, Object>> ordered = reverse ? hits.descendingMap() : hits;
        if (json.isOn()) {
            terminal.json(Map.of(
                    "hits",
                    ordered.entrySet().stream()
                            .map(hit -> fields(timeline, hit.getKey(), hit.getValue()))
                            .toList()));
        } else {
            if (!streams) {
                ordered.forEach((turn, values) -> terminal.line(line(timeline, turn, values)));
            }
            terminal.note(hits.size() + (hits.size() == 1 ? " hit" : " hits") + " in " + timeline.turns() + " turns");
        }
    }

    private void sweep(
            Expression expression, Timeline timeline, Minds minds, IntPredicate turns, Sweep.Listener listener) {
        try (Sweep sweep = replay.ask(() -> new Sweep(expression, timeline, minds))) {
            sweep.advance(timeline, true, turns, (turn, value) -> {
                listener.value(turn, value);
                if (System.nanoTime() - reported > PROGRESS_GAP_NANOS) {
                    reported = System.nanoTime();
                    terminal.note("round " + timeline.roundOf(timeline.turnStart(turn)) + " of " + timeline.rounds());
                }
            });
            notes.addAll(sweep.notes());
        }
    }

    private static String line(Timeline timeline, int turn, Map<String, Object> values) {
        StringBuilder line = new StringBuilder("round " + timeline.roundOf(timeline.turnStart(turn)) + ": "
                + EventText.describe(timeline, timeline.actionEvent(turn)));
        values.forEach(
                (text, value) -> line.append("; ").append(text).append(" = ").append(Expression.show(value)));
        return line.toString();
    }

    private static Map<String, Object> fields(Timeline timeline, int turn, Map<String, Object> values) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("round", timeline.roundOf(timeline.turnStart(turn)));
        fields.put("dragon", timeline.turnDragon(turn));
        fields.put(
                "action", timeline.events().action(timeline.actionEvent(turn)).toString());
        if (!values.isEmpty()) {
            fields.put("watches", values);
        }
        return fields;
    }
}
