package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.shell.Desktop;
import fathom.viewer.ui.shell.ViewBenchmark;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Time the window on a replay.",
            "It opens a 1600x1000 window with the default layout, and needs a display."
        },
        footer = "xvfb-run -s '-screen 0 1600x1000x24' fathom bench view game.replay --json")
final class BenchViewCommand implements Callable<Integer> {
    private static final String DRAWN = "drawn";

    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "FILE", description = "A replay, plain or gzip.")
    private Path file;

    @Mixin
    private ReadOptions reading;

    @Mixin
    private JsonOption json;

    @Option(names = "--all", description = "Also time explanations, true strikes and the queens' strips.")
    private boolean all;

    BenchViewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        // An empty home gives the default layout, and nothing is saved in it.
        Path home = Files.createTempDirectory("fathom-bench");
        try {
            Desktop desktop = Desktop.start(() -> new Preferences(home.resolve("settings.json")));
            Map<String, Object> figures =
                    new ViewBenchmark(desktop).run(file, progress -> reading.open(file, terminal::warn, progress), all);
            desktop.hide();
            figures.put("start_ms", startMillis(home));
            json.print(figures, terminal);
        } finally {
            Files.delete(home);
        }
        return Main.OK;
    }

    /** Times a new process, started as this one was, up to its first board frame. */
    private long startMillis(Path home) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(
                List.of("-D" + WindowOptions.ANNOUNCE + "=" + DRAWN, "-cp", System.getProperty("java.class.path")));
        command.addAll(
                List.of(Main.class.getName(), "view", file.toAbsolutePath().toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("FATHOM_HOME", home.toString());
        // This process is still compiling what it has just run, on the same cores.
        Thread.sleep(1000);
        long start = System.nanoTime();
        Process process = builder.start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            if (!DRAWN.equals(out.readLine())) {
                throw new InputException(file + ": a second window did not open on it");
            }
            return (System.nanoTime() - start) / 1_000_000;
        } finally {
            process.destroy();
        }
    }
}
