package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.engine.replay.ReplayReader;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Verifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Play replays again on the engine, and name the first event that differs.",
            "Exits with 1 if any file differs or cannot be simulated."
        },
        footer = {"fathom verify game.replay", "fathom verify download.replay --map portals"})
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Replays, plain or gzip.")
    private List<Path> files;

    @Mixin
    private ReadOptions reading;

    @Mixin
    private JsonOption json;

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Map<String, Object>> reports = new ArrayList<>();
        int code = Main.OK;
        for (Path file : files) {
            Map<String, Object> report = new TreeMap<>(Map.of("file", file.toString(), "verified", true));
            reports.add(report);
            try {
                Timeline timeline = verify(file);
                report.put("turns", timeline.turns());
                if (!json.isOn()) {
                    terminal.line(file + ": ok, " + timeline.rounds() + " rounds, " + timeline.turns() + " turns and "
                            + timeline.end() + " events match");
                    terminal.flush();
                }
            } catch (InputException e) {
                String message = String.valueOf(e.getMessage());
                report.putAll(Map.of("verified", false, "error", message));
                terminal.error(message);
                code = Main.FAILED;
            }
        }
        if (json.isOn()) {
            terminal.json(Map.of("files", reports));
        }
        return code;
    }

    private Timeline verify(Path file) {
        Replay replay = ReplayReader.read(file);
        Timeline timeline;
        try {
            timeline = reading.index(replay, file, terminal::warn);
        } catch (InputException inconsistent) {
            naming(file, () -> Verifier.findFirstDifference(replay));
            throw inconsistent;
        }
        naming(file, () -> Verifier.verify(timeline));
        return timeline;
    }

    private static void naming(Path file, Runnable check) {
        try {
            check.run();
        } catch (InputException e) {
            throw e.in(file);
        }
    }
}
