package fathom.viewer.cli;

import fathom.engine.host.ExternalProgram;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.viewer.analysis.edit.Expectation;
import fathom.viewer.analysis.repro.TurnCheck;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Run a C, C++ or Python bot's saved turns, and exit 1 if any fails.",
            "'fathom save-test' saves one. Each runs where its turn was explained: in the sandbox, or on this machine."
        },
        footer = {"fathom test ./mybot", "fathom test ./mybot mybot/tests/Round120Dragon0.fathom-test --no-sandbox"})
final class TestCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "BOT", description = "Anything that 'unswbc run' takes.")
    private String bot;

    @Parameters(
            index = "1..*",
            paramLabel = "TEST",
            description = "Saved turns, or folders of them. Default: the folder 'tests' in the bot's own.")
    private List<Path> places = new ArrayList<>();

    @Mixin
    private SandboxOption sandbox;

    private final Map<String, Player> players = new HashMap<>();

    TestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (!(Players.find(sandbox.place(bot)) instanceof ExternalProgram program)) {
            throw new InputException(bot + ": a Java bot's saved turns are JUnit tests; run them with its own build");
        }
        Path project = Expectation.projectOf(bot).orElse(Path.of(""));
        List<Path> searched = places.isEmpty() ? List.of(project.resolve(TurnCheck.FOLDER)) : places;
        List<Path> files = searched.stream()
                .filter(place -> !places.isEmpty() || Files.exists(place))
                .flatMap(place -> TurnCheck.in(place).stream())
                .toList();
        if (files.isEmpty()) {
            throw new InputException(searched.get(0) + ": no saved turns are there; 'fathom save-test' saves one");
        }
        try {
            long passed = files.stream().filter(file -> passes(program, file)).count();
            terminal.line(passed + " of " + files.size() + " passed");
            return passed == files.size() ? Main.OK : Main.FAILED;
        } finally {
            players.values().forEach(Player::close);
        }
    }

    private boolean passes(ExternalProgram program, Path file) {
        TurnCheck check = TurnCheck.read(file);
        ExternalProgram placed = program.place() == ExternalProgram.Place.USUAL && check.sandboxed()
                ? program.in(ExternalProgram.Place.SANDBOX)
                : program;
        Player player = players.computeIfAbsent(placed.name(), name -> placed.openForChecks());
        try {
            TurnCheck.Result result = check.run(player);
            terminal.line((result.passed() ? "ok    " : "FAIL  ") + file.getFileName() + ": " + result.words());
            terminal.flush();
            return result.passed();
        } catch (InputException e) {
            throw e.in(file);
        }
    }
}
