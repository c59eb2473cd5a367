package fathom.lab.export;

import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.host.ExternalProgram;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Match;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.host.process.Scratch;
import fathom.engine.lab.Console;
import fathom.engine.lab.LabCommand;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapGenerator;
import fathom.engine.map.MapKind;
import fathom.engine.map.MapPlan;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Measure a Java bot's costliest turns in the judge's sandbox.",
            "It is exported, and two dragons of a team play there with " + Trial.INBOX + " values in their inboxes."
                    + " Exits 1 if a turn fails, or differs from the same bot's in a JVM."
        },
        footer = {"fathom bench judge", "fathom bench judge mybot.jar --maps big_empty"})
final class BenchJudgeCommand implements Callable<Integer> {
    /** Its entry in the lab's services. */
    public static final class Entry implements LabCommand {
        @Override
        public String name() {
            return "bench judge";
        }

        @Override
        public Callable<Integer> create(Console console) {
            return new BenchJudgeCommand(console);
        }
    }

    private static final int MOST_SHOWN = 3;

    private final Console console;
    private final List<Trial.Turn> turns = new ArrayList<>();

    @Parameters(arity = "0..1", paramLabel = "BOT", description = "A Java bot. Default: " + Export.JUDGE + ".")
    private String bot = Export.JUDGE;

    @Option(
            names = "--maps",
            arity = "1..*",
            paramLabel = "MAP",
            description = "One game is played on each. Default: two generated maps of 64x64, rich in beds.")
    private List<String> maps = List.of();

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    BenchJudgeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        JavaProgram program = Export.find(bot);
        List<GameMap> boards = maps.isEmpty()
                ? List.of(largest(MapKind.OPEN), largest(MapKind.MAZE))
                : maps.stream().map(map -> Maps.load(map, console::warn)).toList();
        Path folder = Scratch.newFolder().resolve("bench");
        Export.of(bot, folder, console::note).warnings().forEach(console::warn);
        console.note("building it with the judge's compiler");
        try (Player exported = Players.open(ExternalProgram.Place.SANDBOX.name(folder.toString()));
                Player original = program.open();
                Player crowd = Players.open(crowdFor(program))) {
            for (GameMap map : boards) {
                console.note("playing on " + map.name());
                new Match(map, 1, new Trial(exported, original, crowd, turns::add), crowd, DebugSwitches.ALL).playOut();
            }
        }
        return report();
    }

    private int report() {
        long failed = turns.stream()
                .filter(turn -> !turn.answer().problems().isEmpty())
                .count();
        List<String> differences = turns.stream()
                .map(Trial.Turn::difference)
                .filter(text -> !text.isEmpty())
                .toList();
        differences.stream().limit(MOST_SHOWN).forEach(console::warn);
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("turns", turns.size());
        figures.put("first_turns", points(Trial.Turn::first).getCount());
        figures.put(
                "most_units", turns.stream().mapToInt(Trial.Turn::units).max().orElse(0));
        figures.put("least_points", points(turn -> true).getMin());
        figures.put("mean_points", Math.round(points(turn -> true).getAverage()));
        figures.put("most_points", points(turn -> true).getMax());
        figures.put("most_first_turn_points", points(Trial.Turn::first).getMax());
        figures.put("failed", failed);
        figures.put("differing", differences.size());
        if (json) {
            console.json(figures);
        } else {
            figures.forEach((name, value) -> console.line(name + " " + value));
        }
        return failed == 0 && differences.isEmpty() ? 0 : 1;
    }

    private LongSummaryStatistics points(Predicate<Trial.Turn> counted) {
        return turns.stream()
                .filter(counted)
                .mapToLong(turn -> turn.answer().metering().points())
                .summaryStatistics();
    }

    /** A bot that speaks the same sonar, and quickly where one is known. */
    private static String crowdFor(JavaProgram program) {
        return program.options().strip(program.name()).equals(Players.BUILTIN)
                ? Players.BUILTIN + ":fast"
                : program.name();
    }

    private static GameMap largest(MapKind kind) {
        Torus size = new Torus(MapPlan.LONGEST_SIDE, MapPlan.LONGEST_SIDE);
        MapPlan plan = MapPlan.of(1);
        return MapGenerator.generate(new MapPlan(1, MapPlan.name(kind, 1), kind, size, plan.symmetry(), true, Team.A));
    }
}
