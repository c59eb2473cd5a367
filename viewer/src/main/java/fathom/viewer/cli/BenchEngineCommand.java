package fathom.viewer.cli;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EngineBenchmark;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Time the engine on a replay's game.",
            "One warm thread plays the recorded replies, builds every observation and records every event."
        },
        footer = "fathom bench engine game.replay --json")
final class BenchEngineCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long to warm up, and then to measure. Default: 3.")
    private double seconds = 3;

    @Mixin
    private JsonOption json;

    BenchEngineCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        EngineBenchmark.Result result =
                replay.ask(() -> new EngineBenchmark(timeline)).run(Duration.ofNanos((long) (1e9 * seconds)));
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("turns_per_s", result.turnsPerSecond());
        figures.put("turns", result.turns());
        figures.put("events", result.events());
        figures.put("games", result.games());
        json.print(figures, terminal);
        return Main.OK;
    }
}
