package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.replay.Item;
import fathom.engine.replay.Shelf;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.condition.Condition;
import fathom.viewer.analysis.condition.Expression;
import fathom.viewer.analysis.condition.Minds;
import fathom.viewer.analysis.condition.Sweep;
import fathom.viewer.analysis.condition.Teams;
import fathom.viewer.analysis.notes.NotesFile;
import java.util.ArrayList;
import java.util.Collections;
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
            "FILE can also be a folder or a zip, whose games are all searched.",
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
    private String place = "";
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
        List<Map<String, Object>> all = new ArrayList<>();
        if (Shelf.isOne(replay.file())) {
            findInLibrary(test, watches, all);
        } else {
            Timeline timeline = replay.open(terminal);
            int hits = find(test, watches, timeline, "", all);
            note(hits, timeline.turns() + " turns");
        }
        if (json.isOn()) {
            terminal.json(Map.of("hits", all));
        }
    }

    /** A file that cannot be read or cannot answer is warned of, and the search goes on. */
    private void findInLibrary(Expression test, List<Expression> watches, List<Map<String, Object>> all) {
        if (bot.given() != null) {
            Players.find(bot.given());
        }
        List<Item> items = new ArrayList<>(Shelf.list(replay.file()));
        if (reverse) {
            Collections.reverse(items);
        }
        int hits = 0;
        int games = 0;
        for (Item item : items) {
            try {
                if (item.read(NotesFile::origin).isEmpty()) {
                    hits += find(test, watches, replay.open(item, terminal), item.name(), all);
                    games++;
                }
            } catch (InputException e) {
                terminal.warn(String.valueOf(e.getMessage()));
            }
        }
        if (games == 0) {
            throw new InputException(replay.file() + ": no game in it could be searched");
        }
        note(hits, games + (games == 1 ? " game" : " games"));
    }

    private void note(int hits, String among) {
        if (!json.isOn()) {
            terminal.note(hits + (hits == 1 ? " hit" : " hits") + " in " + among);
        }
    }

    /** Prints one game's hits, or adds them to the JSON. {@code name} is empty unless it is one of a library. */
    private int find(
            Expression test, List<Expression> watches, Timeline timeline, String name, List<Map<String, Object>> all) {
        place = name.isEmpty() ? replay.file().toString() : name;
        reported = System.nanoTime();
        notes.clear();
        String prefix = name.isEmpty() ? "" : name + ": ";
        boolean streams = !reverse && !json.isOn() && watches.isEmpty();
        NavigableMap<Integer, Map<String, Object>> hits = new TreeMap<>();
        try (Teams minds = bot.teams(replay.file(), timeline, team == null ? bot.ownTeam(timeline) : team)) {
            sweep(test, timeline, minds, turn -> true, (turn, value) -> {
                if (Condition.isHit(value)) {
                    hits.put(turn, new LinkedHashMap<>());
                    if (streams) {
                        terminal.line(prefix + line(timeline, turn, Map.of()));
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
        notes.forEach(note -> terminal.warn(place + ": " + note));
        (reverse ? hits.descendingMap() : hits).forEach((turn, values) -> {
            if (json.isOn()) {
                Map<String, Object> hit = new LinkedHashMap<>(name.isEmpty() ? Map.of() : Map.of("file", name));
                hit.putAll(fields(timeline, turn, values));
                all.add(hit);
            } else if (!streams) {
                terminal.line(prefix + line(timeline, turn, values));
            }
        });
        return hits.size();
    }

    private void sweep(
            Expression expression, Timeline timeline, Minds minds, IntPredicate turns, Sweep.Listener listener) {
        try (Sweep sweep = begin(expression, timeline, minds)) {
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

    private Sweep begin(Expression expression, Timeline timeline, Minds minds) {
        try {
            return new Sweep(expression, timeline, minds);
        } catch (InputException e) {
            throw e.in(place);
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
        fields.put("action", timeline.action(turn).toString());
        if (!values.isEmpty()) {
            fields.put("watches", values);
        }
        return fields;
    }
}
