package fathom.viewer.analysis.repro;

import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.host.Answer;
import fathom.engine.host.Pilot;
import fathom.engine.host.Player;
import fathom.engine.host.Problem;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import fathom.engine.io.Seeds;
import fathom.engine.protocol.ActionText;
import fathom.engine.protocol.BlockReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A turn saved as a test of an external bot. Its file is a few lines of a word and a value, an empty line, and then the
 * dragon's input as it was sent.
 *
 * @param plays whether the bot must play the action, or else must avoid it
 */
public record TurnCheck(Action action, boolean plays, long seed, boolean sandboxed, String input) {
    public static final String FOLDER = "tests";

    private static final String SUFFIX = ".fathom-test";
    private static final String FORMAT = "fathom-test";
    private static final String VERSION = "1";
    private static final int MOST_BYTES = 32 << 20;

    /** @param words what the bot did, beside what it had to */
    public record Result(boolean passed, String words) {}

    /**
     * Writes a test into a project. No file is replaced.
     *
     * @param name empty for one made from the round and the dragon
     */
    public static Path save(Transcript turn, Action action, boolean plays, String name, Path project) {
        String stem = name.isEmpty() ? "Round" + turn.round() + "Dragon" + turn.dragon() : name;
        Path file = project.resolve(FOLDER).resolve(stem + SUFFIX);
        for (int copy = 2; Files.exists(file); copy++) {
            if (!name.isEmpty()) {
                throw new InputException(file + ": it exists already; choose another name");
            }
            file = file.resolveSibling(stem + "No" + copy + SUFFIX);
        }
        String text = FORMAT + " " + VERSION + "\n" + (plays ? "play " : "avoid ") + action + "\nseed "
                + Long.toUnsignedString(turn.seed()) + "\nsandbox " + turn.sandboxed() + "\n\n" + turn.input();
        AtomicFiles.write(file, out -> out.write(text.getBytes(StandardCharsets.US_ASCII)));
        return file;
    }

    /** The tests in a folder, in order of name, or else the file itself. */
    public static List<Path> in(Path place) {
        if (!Files.isDirectory(place)) {
            return List.of(place);
        }
        try (Stream<Path> files = Files.list(place)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw InputException.of(place, e);
        }
    }

    public static TurnCheck read(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new InputException("it is larger than 32 MiB, so it is no saved turn");
            }
            // Git and editors may change its line ends, or give it a byte order mark.
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
            return parse(text.strip().lines().map(String::strip).collect(Collectors.joining("\n", "", "\n")));
        } catch (IOException e) {
            throw InputException.of(file, e);
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    /** A bot that fails on any turn fails the test, whatever it had to avoid. */
    public Result run(Player player) {
        BlockReader blocks = new BlockReader(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
        Pilot pilot = player.newPilot(seed);
        try {
            Action chosen = null;
            for (Observation view = blocks.next(); view != null; view = blocks.next()) {
                Answer answer = pilot.ask(view);
                if (answer.hasFailed()) {
                    Problem failure = answer.problems().get(answer.problems().size() - 1);
                    return new Result(false, "in round " + view.round() + " it " + failure);
                }
                chosen = answer.reply().action();
            }
            if (chosen == null) {
                throw new InputException("it holds no turn");
            }
            return new Result(
                    chosen.equals(action) == plays,
                    "it plays " + chosen + ", and must " + (plays ? "play " : "avoid ") + action);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            pilot.stop();
        }
    }

    private static TurnCheck parse(String text) {
        String[] parts = text.split("\n\n", 2);
        Map<String, String> header = new HashMap<>();
        parts[0].lines()
                .map(line -> line.split("\\s+", 2))
                .forEach(pair -> header.put(pair[0], pair.length < 2 ? "" : pair[1]));
        if (!VERSION.equals(header.get(FORMAT)) || parts.length < 2) {
            throw new InputException("it is not a saved turn of version " + VERSION + "; 'fathom save-test' makes one");
        }
        boolean plays = header.containsKey("play");
        if (plays == header.containsKey("avoid")) {
            throw new InputException("it needs one line that starts with 'play' or 'avoid'");
        }
        return new TurnCheck(
                ActionText.parse(header.getOrDefault(plays ? "play" : "avoid", "")),
                plays,
                Seeds.parse(header.getOrDefault("seed", "0")),
                Boolean.parseBoolean(header.get("sandbox")),
                parts[1]);
    }
}
