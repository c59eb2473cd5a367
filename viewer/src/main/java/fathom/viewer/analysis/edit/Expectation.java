package fathom.viewer.analysis.edit;

import fathom.engine.api.Action;
import fathom.engine.api.testing.SavedTurn;
import fathom.engine.host.Builds;
import fathom.engine.host.ExternalProgram;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Players;
import fathom.engine.host.Tuning;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Inputs;
import fathom.viewer.analysis.repro.Transcript;
import fathom.viewer.analysis.repro.TurnCheck;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A turn to be saved as a JUnit test and its fixture. Only numbers, a parsed action and a checked name reach the code.
 * All that a replay or a bot said is data in the fixture.
 *
 * @param plays whether the bot must play the action, or else must avoid it
 * @param name the class's, or empty for one made from the round and the dragon
 */
public record Expectation(Action action, boolean plays, String name) {
    private static final String PACKAGE = "turns";
    private static final String SOURCE = """
            package turns;

            import static org.junit.jupiter.api.Assertions.%1$s;

            import fathom.engine.api.Action;
            import fathom.engine.api.testing.SavedTurn;
            import org.junit.jupiter.api.Test;

            /** Dragon %2$s in round %3$s. The fixture holds all that it was told since its birth. */
            class %4$s {
                @Test
                void %5$s() {
                    SavedTurn turn = SavedTurn.read(getClass(), "%4$s.turn");

                    %1$s(%6$s, turn.decide());
                }
            }
            """;

    /** The two new files, which for an external bot are one. */
    public record Saved(String name, Path test, Path fixture) {}

    public Expectation {
        if (!name.matches("|[A-Z][A-Za-z0-9_]{0,80}")) {
            throw new InputException(
                    "'" + name + "' cannot name a test; begin with a capital, and use only letters and digits");
        }
    }

    /** The project that a bot was built in: the nearest folder at or above it that has Java sources, or an external bot's own. */
    public static Optional<Path> projectOf(String bot) {
        Path built = Builds.ofUser().origin(bot).orElse(null);
        if (built != null && Players.find(bot) instanceof ExternalProgram) {
            return Optional.of(Files.isDirectory(built) ? built : built.resolveSibling(""));
        }
        return Stream.iterate(built, folder -> folder != null, Path::getParent)
                .filter(folder -> Files.isDirectory(folder.resolve("src/main/java")))
                .findFirst();
    }

    /** No file is replaced: a name that is taken gets a number, or is an error if it was asked for. */
    public Saved save(Timeline timeline, int turn, String bot, Path project) {
        if (!Files.isDirectory(project)) {
            throw new InputException(project + ": no such folder");
        }
        if (!(Players.find(bot) instanceof JavaProgram program)) {
            Path file = TurnCheck.save(Transcript.of(timeline, turn, bot), action, plays, name, project);
            return new Saved(name, file, file);
        }
        int dragon = timeline.turnDragon(turn);
        int round = timeline.roundOf(timeline.turnStart(turn));
        Saved saved = place(project, "Round" + round + "Dragon" + dragon);
        Tuning tuning = program.tuning();
        List<SavedTurn.Turn> turns = Inputs.upTo(timeline, turn, bot);
        write(saved.fixture(), new SavedTurn(tuning.type(), tuning.level(), tuning.changes(Map.of()), turns).text());
        write(
                saved.test(),
                SOURCE.formatted(
                        plays ? "assertEquals" : "assertNotEquals",
                        dragon,
                        round,
                        saved.name(),
                        plays ? "playsTheRightAction" : "avoidsTheWrongAction",
                        code(action)));
        return saved;
    }

    private Saved place(Path project, String fallback) {
        // Maven runs only the classes whose names end like this.
        String stem = name.isEmpty() ? fallback : name.replaceFirst("(?<=.)Test$", "");
        for (int copy = 1; ; copy++) {
            String type = stem + (copy == 1 ? "" : "No" + copy) + "Test";
            Saved saved = new Saved(
                    type,
                    project.resolve(Path.of("src", "test", "java", PACKAGE, type + ".java")),
                    project.resolve(Path.of("src", "test", "resources", PACKAGE, type + ".turn")));
            Path taken = Files.exists(saved.test()) ? saved.test() : saved.fixture();
            if (!Files.exists(taken)) {
                return saved;
            }
            if (!name.isEmpty()) {
                throw new InputException(taken + ": it exists already; choose another name");
            }
        }
    }

    private static String code(Action action) {
        if (action instanceof Action.Move move) {
            return "new Action.Move(\"" + move.letters() + "\")";
        }
        return action instanceof Action.Split split ? "new Action.Split(" + split.segments() + ")" : "Action.SUICIDE";
    }

    private static void write(Path file, String text) {
        AtomicFiles.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
