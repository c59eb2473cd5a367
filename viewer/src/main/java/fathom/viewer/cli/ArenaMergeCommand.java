package fathom.viewer.cli;

import fathom.engine.arena.ArenaReport;
import fathom.engine.arena.ResultLines;
import fathom.viewer.analysis.ArenaText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Report on results files, such as the shards of one run.",
            "A game that is in several counts once."
        },
        footer = "fathom arena merge part-*.jsonl -o all.jsonl")
final class ArenaMergeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Files from 'fathom arena --results'.")
    private List<Path> files;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Gather the games in this file, keeping any that it has.")
    private @Nullable Path output;

    @Mixin
    private JsonOption json;

    ArenaMergeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Path> all = new ArrayList<>(files);
        if (output != null && Files.exists(output)) {
            all.add(output);
        }
        ArenaReport report = ResultLines.merge(all);
        if (report.missing() > 0) {
            terminal.warn(report.missing() + " games are missing, so a shard is unfinished or was left out");
        }
        if (output != null) {
            ResultLines.write(report, output);
        }
        if (json.isOn()) {
            terminal.json(ArenaJson.of(report, Optional.empty()));
        } else {
            new ArenaText(report, terminal::line).print();
        }
        report.warnOfFailures(terminal::warn);
        return Main.OK;
    }
}
