package fathom.lab.train;

import fathom.bot.prior.Shape;
import fathom.engine.io.InputException;
import fathom.engine.io.Seeds;
import fathom.engine.io.Shell;
import fathom.engine.io.Table;
import fathom.engine.lab.Console;
import fathom.engine.lab.LabCommand;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = {
            "Train the built-in bot's two networks to imitate the players of some replays.",
            "It writes the networks, and bot.jar, which is the built-in bot with both switched on. Run it again to"
                    + " resume after a kill. The first run fetches PyTorch through Maven."
        },
        footer = {
            "fathom train games -o nets",
            "fathom train ladder.zip --imitate winners --maps maps -o nets",
            "fathom arena nets/bot.jar:fast builtin:fast --games 200"
        })
public final class TrainCommand implements Callable<Integer> {
    private static final Duration PULSE = Duration.ofSeconds(5);

    /** Its entry in the lab. */
    public static final class Entry implements LabCommand {
        @Override
        public String name() {
            return "train";
        }

        @Override
        public Callable<Integer> create(Console console) {
            return new TrainCommand(console);
        }
    }

    private final Console console;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "REPLAYS", description = "Folders or zips of replays.")
    private List<Path> shelves;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write to.")
    private Path output;

    @Option(
            names = "--imitate",
            paramLabel = "WHO",
            description = "Whose turns to learn: all, winners, A, B, or a bot as the replays name it. May be repeated."
                    + " Default: all.")
    private List<String> imitated = List.of();

    @Option(names = "--maps", paramLabel = "DIR", description = "A folder with the original maps of ladder downloads.")
    private List<Path> mapFolders = List.of();

    @Option(names = "--turns", paramLabel = "N", description = "The most to sample for each network. Default: 400000.")
    private int turns = 400_000;

    @Option(names = "--epochs", paramLabel = "N", description = "Passes over the turns. Default: 8.")
    private int epochs = 8;

    @Option(
            names = "--width",
            paramLabel = "N",
            description = "Planes in each convolution. A wider network is slower in play. Default: 16.")
    private int width = 16;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the turns and the first weights. Default: 1.")
    private String seed = "1";

    @Option(names = "--threads", paramLabel = "N", description = "For PyTorch. Default: one for each core, up to 4.")
    private int threads = Math.min(4, Runtime.getRuntime().availableProcessors());

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    private TrainCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Plan plan = plan();
        for (Path folder : mapFolders) {
            if (!Files.isDirectory(folder)) {
                throw new InputException(folder + ": not a folder");
            }
        }
        Training.Report report = new Training(plan, output, console, PULSE).run(() -> Torch.load(threads, console));
        if (json) {
            console.json(report);
        } else {
            print(report);
        }
        return 0;
    }

    private Plan plan() {
        try {
            check("--turns", turns, 100, 50_000_000);
            check("--epochs", epochs, 1, 1000);
            check("--width", width, 1, Shape.WIDEST);
            check("--threads", threads, 1, 256);
            List<String> who = imitated.isEmpty() ? List.of(Plan.ALL) : imitated;
            return new Plan(shelves, who, mapFolders, turns, epochs, width, Seeds.parse(seed));
        } catch (InputException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private static void check(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new InputException(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    private void print(Training.Report report) {
        console.line("used " + report.games() + " of " + report.files() + " replays"
                + (report.skipped().isEmpty() ? "" : "; " + report.skipped().size() + " could not be used"));
        console.line("");
        Table table = new Table("network", "turns", "held-out games", "action", "majority", "direction", "majority");
        for (Result result : report.networks()) {
            table.row(
                    result.network(),
                    result.turns(),
                    result.heldOutGames(),
                    percent(result.accuracy()),
                    percent(result.baseline()),
                    percent(result.directionAccuracy()),
                    percent(result.directionBaseline()));
        }
        table.print(console::line);
        console.line("");
        Path jar = output.resolve(Training.JAR);
        console.line("wrote " + jar + ", the built-in bot with these networks on");
        console.line("measure it: fathom arena " + Shell.word(jar + ":fast") + " builtin:fast --games 200");
        console.line("enter it:   fathom export " + Shell.word(jar + ":judge") + " -o entry");
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
