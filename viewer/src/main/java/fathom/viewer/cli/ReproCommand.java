package fathom.viewer.cli;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Unknowns;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.repro.Repro;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Export one dragon's input up to a turn, for gdb or pdb.",
            "It prints the command that replays the input under the debugger."
        },
        footer = "fathom repro game.replay --round 120 --dragon 0 --bot ./mybot")
final class ReproCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private TurnOptions turn;

    @Option(names = "--bot", required = true, paramLabel = "BOT", description = "A C, C++ or Python bot.")
    private String bot;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder to write in. Default: repro.")
    private Path folder = Path.of("repro");

    ReproCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        int at = replay.ask(() -> Explainer.played(timeline, turn.in(timeline)));
        Unknowns.of(timeline)
                .forEach(caveat -> terminal.warn(replay.file() + ": the input may not be exact: " + caveat));
        Repro.Exported exported = Repro.export(timeline, at, bot, folder);
        terminal.note("wrote " + exported.input() + "; to debug it, run:");
        terminal.line(exported.command());
        return Main.OK;
    }
}
