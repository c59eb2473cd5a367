package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.ThreatBenchmark;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Measure the search for strikes over whole games.",
            "It also counts the undecided pairs, and checks that each head-on kill was found."
        },
        footer = {"fathom bench threats games/*.replay --json"})
final class BenchThreatsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Replays, plain or gzip.")
    private List<Path> files;

    @Mixin
    private ReadOptions reading;

    @Mixin
    private JsonOption json;

    BenchThreatsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        ThreatBenchmark benchmark = new ThreatBenchmark();
        for (Path file : files) {
            Timeline timeline = reading.open(file, terminal::warn, done -> {});
            try {
                benchmark.add(timeline);
            } catch (InputException e) {
                throw e.in(file);
            }
        }
        json.print(benchmark.figures(), terminal);
        return Main.OK;
    }
}
