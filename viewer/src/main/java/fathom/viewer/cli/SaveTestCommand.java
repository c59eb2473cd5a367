package fathom.viewer.cli;

import fathom.engine.api.Action;
import fathom.engine.io.InputException;
import fathom.engine.io.Shell;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.edit.Expectation;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Save one turn as a test in your bot's project.",
            "It writes a JUnit test, and a fixture with all that the dragon was told up to that turn. For a C, C++ or Python bot it writes one file, which 'fathom test' runs."
        },
        footer = "fathom save-test game.replay --round 120 --dragon 0 --bot mybot --avoid 'MOVE N'")
final class SaveTestCommand implements Callable<Integer> {
    static final class Wish {
        @Option(
                names = "--play",
                paramLabel = "ACTION",
                converter = WhyCommand.ActionReader.class,
                description = "The test passes if the bot plays this.")
        private @Nullable Action play;

        @Option(
                names = "--avoid",
                paramLabel = "ACTION",
                converter = WhyCommand.ActionReader.class,
                description = "The test passes if the bot plays anything else.")
        private @Nullable Action avoid;
    }

    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private TurnOptions turn;

    @Option(names = "--bot", required = true, paramLabel = "BOT", description = "Your bot, with its level and weights.")
    private String bot;

    @Mixin
    private SandboxOption sandbox;

    @ArgGroup(multiplicity = "1")
    private Wish wish;

    @Option(names = "--name", paramLabel = "NAME", description = "The test's class. Default: its round and dragon.")
    private String name = "";

    @Option(names = "--project", paramLabel = "DIR", description = "Default: the project that the bot was built in.")
    private @Nullable Path project;

    SaveTestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Expectation expectation = new Expectation(
                wish.play != null ? wish.play : Objects.requireNonNull(wish.avoid), wish.play != null, name);
        Timeline timeline = replay.open(terminal);
        int at = replay.ask(() -> turn.in(timeline));
        Path folder = project != null
                ? project
                : Expectation.projectOf(bot)
                        .orElseThrow(() -> new InputException(
                                bot + ": it is in no project with src/main/java; name one with --project"));
        Expectation.Saved saved = expectation.save(timeline, at, sandbox.place(bot), folder);
        terminal.line("wrote " + saved.test());
        terminal.line(
                saved.fixture().equals(saved.test())
                        ? "run it with: fathom test " + Shell.word(bot) + " "
                                + Shell.word(saved.test().toString())
                        : "wrote " + saved.fixture());
        return Main.OK;
    }
}
