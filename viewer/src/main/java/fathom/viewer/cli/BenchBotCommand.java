package fathom.viewer.cli;

import fathom.engine.host.Players;
import fathom.engine.io.Table;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapList;
import fathom.engine.map.Maps;
import fathom.viewer.analysis.BotBenchmark;
import fathom.viewer.analysis.BotBenchmark.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Time a bot's turns, and weigh its dragons.",
            "It plays itself once on each map, on one warm thread. By default those are two small maps and a 64x64 one."
        },
        footer = {"fathom bench bot builtin:fast --json", "fathom bench bot --maps maps"})
final class BenchBotCommand implements Callable<Integer> {
    private static final List<String> DEFAULT_MAPS = List.of("tidepool", "keyhole", "shoal");

    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "BOT", description = "Default: builtin.")
    private String bot = Players.BUILTIN;

    @Option(names = "--maps", arity = "1..*", paramLabel = "MAP", description = MapList.DESCRIPTION)
    private List<String> typedMaps = List.of();

    @Option(
            names = "--warm-up",
            paramLabel = "S",
            description = "Seconds of play before any turn is timed. Default: 6.")
    private double warmUpSeconds = 6;

    @Mixin
    private JsonOption json;

    BenchBotCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<String> names = typedMaps.isEmpty() ? DEFAULT_MAPS : MapList.expand(typedMaps);
        List<GameMap> maps =
                names.stream().map(name -> Maps.load(name, terminal::warn)).toList();
        List<Result> results = new ArrayList<>();
        List<Map<String, Object>> rows = new ArrayList<>();
        try (BotBenchmark benchmark = new BotBenchmark(Players.find(bot))) {
            benchmark.warmUp(maps, Duration.ofNanos((long) (1e9 * warmUpSeconds)));
            for (int i = 0; i < maps.size(); i++) {
                terminal.note("playing on " + names.get(i));
                results.add(benchmark.play(maps.get(i)));
                String size =
                        maps.get(i).torus().width() + "x" + maps.get(i).torus().height();
                rows.add(figures(Map.of("map", names.get(i) + " " + size), results.get(i)));
            }
        }
        if (json.isOn()) {
            Map<String, Object> all = figures(Map.of("bot", bot), Result.of(results));
            all.put("maps", rows);
            terminal.json(all);
        } else {
            rows.add(figures(Map.of("map", "all turns"), Result.of(results)));
            Table table = new Table(rows.get(0).keySet().toArray());
            rows.forEach(row -> table.row(
                    row.values().stream().map(cell -> cell == null ? "-" : cell).toArray()));
            table.print(terminal::line);
        }
        return Main.OK;
    }

    private static Map<String, Object> figures(Map<String, Object> subject, Result result) {
        Map<String, Object> figures = new LinkedHashMap<>(subject);
        figures.put("turns", result.nanos().length);
        figures.put("mean_us", tenths(result.meanMicros()));
        figures.put("p99_us", tenths(result.percentileMicros(99)));
        figures.put("worst_us", tenths(result.percentileMicros(100)));
        figures.put(
                "kb_per_dragon",
                result.bytesPerDragon().isPresent()
                        ? tenths(result.bytesPerDragon().getAsLong() / 1024.0)
                        : null);
        return figures;
    }

    private static double tenths(double value) {
        return Math.round(10 * value) / 10.0;
    }
}
