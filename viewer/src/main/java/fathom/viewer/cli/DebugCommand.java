package fathom.viewer.cli;

import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.live.GameSpec;
import fathom.viewer.ui.live.LiveGame;
import fathom.viewer.ui.shell.MainWindow;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {"Open the window on a live game, paused.", "The engine plays only as far as you step or play."},
        footer = "fathom debug lagoon builtin ./mybot --seed 7")
final class DebugCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "MAP", description = "A map's file or name.")
    private String map;

    @Parameters(index = "1", paramLabel = "A", description = "Team A's bot.")
    private String botA;

    @Parameters(index = "2", paramLabel = "B", description = "Team B's bot.")
    private String botB;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = SeedReader.class,
            description = "The match seed. Default: random.")
    private @Nullable Long seed;

    @Mixin
    private SandboxOption sandbox;

    @Mixin
    private WindowOptions window;

    @Mixin
    private JdwpOption jdwp;

    DebugCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        jdwp.listen(terminal, botA, botB);
        long chosen = seed == null ? ThreadLocalRandom.current().nextLong() : seed;
        GameSpec spec = new GameSpec(map, sandbox.place(botA), sandbox.place(botB), chosen, true);
        return window.show(terminal, () -> LiveGame.open(spec, Workers.threads(), terminal::warn), MainWindow::show);
    }
}
