package fathom.viewer.cli;

import fathom.engine.api.Spelling;
import java.io.File;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine;

/**
 * Every command, in the order of the help. Only the one that is named is loaded and built.
 *
 * <p>A command is a {@code Callable<Integer>} that returns its exit code. Its picocli {@code @Command} has a {@code
 * description}, whose first line is the summary, and a {@code footer} of examples.
 */
final class Commands {
    /** What runs when no command is named. */
    static final String DEFAULT = "view";

    /** The lab's commands, named here so that no other command has to open its jars. */
    private static final List<String> LAB = List.of("train", "tune", "export", "bench judge");

    private static final int MOST_SLIPS = 2;
    private static final Map<String, Function<Terminal, Object>> TABLE = new LinkedHashMap<>();

    // These are lambdas because a constructor reference would load its class here.
    static {
        TABLE.put(DEFAULT, terminal -> new ViewCommand(terminal));
        TABLE.put("debug", terminal -> new DebugCommand(terminal));
        TABLE.put("run", terminal -> new RunCommand(terminal));
        TABLE.put("info", terminal -> new InfoCommand(terminal));
        TABLE.put("events", terminal -> new EventsCommand(terminal));
        TABLE.put("board", terminal -> new BoardCommand(terminal));
        TABLE.put("input", terminal -> new InputCommand(terminal));
        TABLE.put("threats", terminal -> new ThreatsCommand(terminal));
        TABLE.put("why", terminal -> new WhyCommand(terminal));
        TABLE.put("fork", terminal -> new ForkCommand(terminal));
        TABLE.put("find", terminal -> new FindCommand(terminal));
        TABLE.put("postmortem", terminal -> new PostMortemCommand(terminal));
        TABLE.put("review", terminal -> new ReviewCommand(terminal));
        TABLE.put("diff", terminal -> new DiffCommand(terminal));
        TABLE.put("save-test", terminal -> new SaveTestCommand(terminal));
        TABLE.put("repro", terminal -> new ReproCommand(terminal));
        TABLE.put("test", terminal -> new TestCommand(terminal));
        TABLE.put("library", terminal -> new LibraryCommand(terminal));
        TABLE.put("rematch", terminal -> new RematchCommand(terminal));
        TABLE.put("verify", terminal -> new VerifyCommand(terminal));
        TABLE.put("map", terminal -> new MapCommand(terminal));
        TABLE.put("arena", terminal -> new ArenaCommand(terminal));
        TABLE.put("arena merge", terminal -> new ArenaMergeCommand(terminal));
        for (String name : LAB) {
            TABLE.put(name, terminal -> Lab.command(name, terminal));
        }
        TABLE.put("init", terminal -> new InitCommand(terminal));
        TABLE.put("builds", terminal -> new BuildsCommand(terminal));
        TABLE.put("bot", terminal -> new BotCommand(terminal));
        TABLE.put("bench bot", terminal -> new BenchBotCommand(terminal));
        TABLE.put("render", terminal -> new RenderCommand(terminal));
        TABLE.put("bench view", terminal -> new BenchViewCommand(terminal));
        TABLE.put("bench library", terminal -> new BenchLibraryCommand(terminal));
        TABLE.put("bench engine", terminal -> new BenchEngineCommand(terminal));
        TABLE.put("bench rerun", terminal -> new BenchRerunCommand(terminal));
        TABLE.put("bench threats", terminal -> new BenchThreatsCommand(terminal));
    }

    private Commands() {}

    static Set<String> names() {
        return TABLE.keySet();
    }

    static List<String> startingWith(String prefix) {
        return names().stream().filter(name -> name.startsWith(prefix)).toList();
    }

    static CommandLine parser(String name, Terminal terminal) {
        CommandLine parser = new CommandLine(
                        Objects.requireNonNull(TABLE.get(name), name).apply(terminal))
                .setCommandName("fathom " + name)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
        parser.getCommandSpec().mixinStandardHelpOptions(true);
        return parser;
    }

    /** The command that a word is a slip for, unless it is a file. */
    static Optional<String> meantBy(String word) {
        if (!word.matches("[A-Za-z]+") || new File(word).exists()) {
            return Optional.empty();
        }
        String typed = word.toLowerCase(Locale.ROOT);
        return names().stream()
                .map(name -> name.split(" ")[0])
                .filter(name -> Spelling.edits(typed, name) <= MOST_SLIPS)
                .min(Comparator.comparingInt(name -> Spelling.edits(typed, name)));
    }
}
