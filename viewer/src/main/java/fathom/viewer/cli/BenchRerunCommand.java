package fathom.viewer.cli;

import fathom.engine.host.ExternalProgram;
import fathom.engine.host.Players;
import fathom.engine.host.process.Service;
import fathom.engine.host.process.Threads;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.repro.Transcript;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Time the re-run of one dragon by a C, C++ or Python bot.",
            "Each figure is the median of several rounds of the benchmark, apart from the first re-run's."
        },
        footer = "fathom bench rerun game.replay --round 400 --dragon 0 --bot ./mybot")
final class BenchRerunCommand implements Callable<Integer> {
    private static final int REPEATS = 5;

    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private TurnOptions turn;

    @Option(names = "--bot", required = true, paramLabel = "BOT", description = "Anything that 'unswbc run' takes.")
    private String bot;

    @Mixin
    private SandboxOption sandbox;

    @Mixin
    private JsonOption json;

    BenchRerunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Timeline timeline = replay.open(terminal);
        int at = replay.ask(() -> Explainer.played(timeline, turn.in(timeline)));
        String name = sandbox.place(bot);
        if (!(Players.find(name) instanceof ExternalProgram program)) {
            throw new InputException(bot + ": this benchmark is for C, C++ and Python bots");
        }
        int dragon = timeline.turnDragon(at);
        double[] reruns = new double[REPEATS];
        DoubleStream.Builder steps = DoubleStream.builder();
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            long start = System.nanoTime();
            try (Explainer explainer = Explainer.open(timeline.life(dragon).team(), name)) {
                explainer.verify(timeline, at);
                reruns[repeat] = millisSince(start);
                for (int back = at; back != Timeline.NONE; back = timeline.lastTurn(dragon, timeline.turnStart(back))) {
                    start = System.nanoTime();
                    explainer.verify(timeline, back);
                    steps.add(millisSince(start));
                }
            }
        }
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("first_rerun_ms", Math.round(reruns[0]));
        figures.put("rerun_ms", Math.round(median(reruns)));
        Transcript transcript = Transcript.of(timeline, at, name);
        if (!transcript.sandboxed()) {
            figures.put("bot_alone_ms", Math.round(alone(program, transcript)));
        }
        double[] ordered = steps.build().sorted().toArray();
        figures.put("step_ms", Math.round(100 * median(ordered)) / 100.0);
        figures.put("step_p99_ms", Math.round(100 * ordered[ordered.length * 99 / 100]) / 100.0);
        json.print(figures, terminal);
        return Main.OK;
    }

    /** From its start to its last reply, with all its input sent at once. */
    private static double alone(ExternalProgram program, Transcript transcript) throws IOException {
        long turns = transcript.input().lines().filter(String::isEmpty).count();
        var command = program.source().command();
        double[] times = new double[REPEATS];
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            long start = System.nanoTime();
            try (Service process = new Service(command)) {
                Threads.daemon("bench input", () -> send(transcript.input(), process))
                        .start();
                new BufferedReader(new InputStreamReader(process.output(), StandardCharsets.UTF_8))
                        .lines()
                        .filter("ENDTURN"::equals)
                        .limit(turns)
                        .forEach(line -> {});
                times[repeat] = millisSince(start);
            }
        }
        return median(times);
    }

    private static void send(String input, Service process) {
        try (OutputStream in = process.input()) {
            in.write(input.getBytes(StandardCharsets.US_ASCII));
        } catch (IOException e) {
            // The bot has ended early, and so has its time.
        }
    }

    private static double median(double[] figures) {
        return Arrays.stream(figures).sorted().toArray()[figures.length / 2];
    }

    private static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }
}
