package fathom.viewer.cli;

import fathom.engine.api.Observation;
import fathom.engine.protocol.Blocks;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Unknowns;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Print the round block that a dragon was given, byte for byte.",
            "If the file does not record all of it, a warning says so, and an unknown countdown prints as '?'."
        },
        footer = {
            "fathom input game.replay --round 120 --dragon 7",
            "fathom input game.replay --round 120 --dragon 7 --init | ./mybot"
        })
final class InputCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private TurnOptions turn;

    @Option(
            names = "--init",
            description = "Print the init block first and an empty line last, as a new process reads.")
    private boolean init;

    InputCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        Observation observation = timeline.observation(replay.ask(() -> turn.in(timeline)));
        for (String unknown : Unknowns.of(timeline)) {
            terminal.warn(replay.file() + ": this block may not be exact: " + unknown);
        }
        if (init) {
            terminal.bytes(Blocks.init(observation));
        }
        terminal.bytes(Blocks.round(observation));
        if (init) {
            terminal.line("");
        }
        return Main.OK;
    }
}
