package fathom.lab.tune;

import fathom.engine.arena.ArenaPlan;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Players;
import fathom.engine.host.Tuning;
import fathom.engine.io.InputException;
import fathom.engine.io.Seeds;
import fathom.engine.lab.Console;
import fathom.engine.lab.LabCommand;
import fathom.engine.map.MapList;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = {
            "Find better values for a Java bot's weights, by playing games.",
            "It searches with SPSA, tests the result on fresh games and writes a weights file. Run it again to resume."
        },
        footer = {
            "fathom tune ./mybot -o tuned.json",
            "fathom tune builtin:fast --weights 'queen.*' --list",
            "fathom tune builtin:fast --weights 'tactics.caution,*.feedRound=20' --against hunter old.jar:fast"
        })
final class TuneCommand implements Callable<Integer> {
    // With more, the noise that each adds is greater than what a search of a usual length finds.
    private static final int MANY_WEIGHTS = 30;

    /** Its entry in the lab's services. */
    public static final class Entry implements LabCommand {
        @Override
        public String name() {
            return "tune";
        }

        @Override
        public Callable<Integer> create(Console console) {
            return new TuneCommand(console);
        }
    }

    private final Console console;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "BOT", description = "A Java bot, with the level and weights to start from.")
    private String bot;

    @Option(
            names = "--weights",
            arity = "1..*",
            split = ",",
            hideParamSyntax = true,
            paramLabel = "NAME[=STEP]...",
            description = "Which to tune; * matches any text. STEP is how far to each side a value is tried."
                    + " Default: all, if there are at most 30.")
    private List<String> weights = List.of();

    @Option(
            names = "--whole",
            arity = "1..*",
            split = ",",
            hideParamSyntax = true,
            paramLabel = "NAME...",
            description = "Those of them that must be whole numbers.")
    private List<String> whole = List.of();

    @Option(names = "--list", description = "Only show the chosen weights and their steps.")
    private boolean list;

    @Option(
            names = "--against",
            arity = "1..*",
            paramLabel = "BOT",
            description = "The panel of opponents, met in turn. Default: two settings play each other.")
    private List<String> panel = List.of();

    @Option(
            names = "--maps",
            arity = "1..*",
            paramLabel = "MAP",
            description = MapList.DESCRIPTION + " Default: a fresh generated map for each trial.")
    private List<String> maps = List.of();

    @Option(names = "--games", paramLabel = "N", description = "How many the search plays. Default: 2000.")
    private int games = 2000;

    @Option(
            names = "--confirm",
            paramLabel = "N",
            description = "How many more then test the result, or 0. Default: a quarter as many, and at most 2000.")
    private @Nullable Integer confirmGames;

    @Option(
            names = "--mix",
            arity = "1..*",
            split = ",",
            hideParamSyntax = true,
            paramLabel = "INDICATOR=WORTH...",
            description = "Have the search count the arena's indicators too, in wins, as in queenAlive=0.5.")
    private List<String> mix = List.of();

    @Option(
            names = "--rate",
            paramLabel = "X",
            description = "A factor on how far a trial moves the weights. Default: 1.")
    private double rate = 1;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Picks the trials, maps and pearls. Default: that of the results, or random.")
    private String seed = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The weights file to write. Default: tuned.json.")
    private Path file = Path.of("tuned.json");

    @Option(names = "--force", description = "Replace that file even if this tuning did not write it.")
    private boolean force;

    @Option(
            names = "--results",
            paramLabel = "DIR",
            description = "Keep the games' results here, and resume from them. Default: NAME.tuning for NAME.json.")
    private @Nullable Path results;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Play only the Ith of N shares of the search. Needs --seed. Finish by running without it.")
    private @Nullable String shard;

    @Option(names = "--threads", paramLabel = "N", description = "Games at a time. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    TuneCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        TunePlan plan = plan(MapList.expand(maps));
        if (!(Players.find(bot) instanceof JavaProgram program)) {
            throw new InputException(bot + ": only a Java bot has weights to tune; any bot can be in --against");
        }
        Tuning tuning = program.tuning();
        List<Dial> dials = dials(tuning);
        if (list) {
            show(dials);
            return 0;
        }
        Output output = new Output(file, plan.results());
        List<String> bots = Stream.concat(Stream.of(bot), panel.stream()).toList();
        output.check(bots, force);
        Tuner tuner = new Tuner(plan, tuning, dials, console);
        if (plan.shard() != null && plan.shard().count() > 1) {
            tuner.search(plan.shard().index());
            console.note("once " + plan.results() + " has every shard's file, run this without --shard to finish");
            return 0;
        }
        Winner winner = tuner.search();
        // Before the confirmation, so that the weights are there for a user who will not wait for it.
        output.write(tuner.weights(winner.values()), tuner.games());
        Optional<Verdict> verdict = tuner.confirm(winner);
        String tuned = program.options().name(program.options().strip(bot), file);
        TuneReport report = new TuneReport(tuner.seed(), tuner.games(), winner, verdict, file, tuned);
        if (json) {
            console.json(report.json());
        } else {
            report.print(console::line);
        }
        return 0;
    }

    private TunePlan plan(List<String> mapNames) {
        try {
            return new TunePlan(
                    bot,
                    panel,
                    mapNames,
                    Seeds.typed(seed),
                    games,
                    confirmGames == null ? Math.max(1, Math.min(2000, games / 4)) : confirmGames,
                    rate,
                    Objective.parse(mix),
                    shard == null ? null : ArenaPlan.Shard.parse(shard),
                    results == null ? Path.of(file.toString().replaceFirst("(?i)\\.json$", "") + ".tuning") : results,
                    threads);
        } catch (InputException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private List<Dial> dials(Tuning tuning) {
        try {
            List<Dial> dials = Dials.choose(tuning, weights.isEmpty() ? List.of("*") : weights, whole);
            if (dials.size() > MANY_WEIGHTS && !list) {
                ArenaPlan.require(
                        !weights.isEmpty(),
                        "it has " + dials.size() + " weights, so choose some with --weights; --list shows them");
                console.warn(dials.size() + " weights at once need tens of thousands of games; " + MANY_WEIGHTS
                        + " or fewer is usual");
            }
            return dials;
        } catch (InputException e) {
            throw e.in(bot);
        }
    }

    private void show(List<Dial> dials) {
        if (json) {
            console.json(dials);
        } else {
            TuneReport.printDials(dials, console::line);
        }
    }
}
