package fathom.viewer.cli;

import fathom.engine.arena.Arena;
import fathom.engine.arena.ArenaPlan;
import fathom.engine.arena.ArenaReport;
import fathom.engine.arena.Score;
import fathom.engine.arena.Sprt;
import fathom.engine.io.Elapsed;
import fathom.engine.io.InputException;
import fathom.engine.map.MapList;
import fathom.viewer.analysis.ArenaText;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = {
            "Measure bots against each other over many games.",
            "Each map and seed is played from both sides. More than two bots play a round robin, and are rated."
        },
        footer = {
            "fathom arena builtin:fast old.jar:fast --games 200",
            "fathom arena ./new ./old --maps maps --sprt --replays games",
            "fathom arena ./a ./b ./c --seed 1 --shard 2/8 --results part-2.jsonl"
        })
final class ArenaCommand implements Callable<Integer> {

    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Terminal terminal;
    private long lastProgressNanos = System.nanoTime();

    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "2..*",
            paramLabel = "BOT",
            description = "As in 'fathom run'. Results are given for the first.")
    private List<String> bots;

    @Mixin
    private SandboxOption sandbox;

    @Option(
            names = "--maps",
            arity = "1..*",
            paramLabel = "MAP",
            description = MapList.DESCRIPTION + " Default: a fresh generated map for each pair.")
    private List<String> maps = List.of();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many in all. Default: about 100 for every two bots, or at most 2000 with --sprt.")
    private @Nullable Integer games;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = SeedReader.class,
            description = "Picks the maps and pearls. Default: that of --results, or random.")
    private @Nullable Long seed;

    @Option(names = "--sprt", description = "Stop as soon as a sequential test is clear.")
    private boolean sequential;

    @Option(
            names = "--sprt-elo",
            paramLabel = "LOW,HIGH",
            split = ",",
            hideParamSyntax = true,
            description = "The Elo differences that it decides between. Default: -30,30.")
    private List<Double> sprtElo = List.of();

    @Option(names = "--sprt-error", paramLabel = "P", description = "Its chance of each wrong verdict. Default: 0.1.")
    private @Nullable Double sprtError;

    @Option(names = "--replays", paramLabel = "DIR", description = "Keep every game's replay here.")
    private @Nullable Path replays;

    @Option(
            names = "--results",
            paramLabel = "FILE",
            description = "Append each game to this JSON Lines file, and resume from it.")
    private @Nullable Path results;

    @Option(names = "--shard", paramLabel = "I/N", description = "Play only the Ith of N shares, from 1. Needs --seed.")
    private String shard = "1/1";

    @Option(names = "--threads", paramLabel = "N", description = "Games at a time. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private JsonOption json;

    ArenaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        ArenaPlan plan = plan(MapList.expand(maps));
        long startNanos = System.nanoTime();
        try (Arena arena = new Arena(plan, terminal::warn)) {
            ArenaReport earlier = arena.report();
            terminal.note("playing " + (plan.sprt() == null ? "" : "up to ") + arena.total() + " games with --seed "
                    + Long.toUnsignedString(earlier.run().seed())
                    + (earlier.games().isEmpty()
                            ? ""
                            : ", of which " + results + " already has "
                                    + earlier.games().size()));
            ArenaReport report = arena.play((game, done) -> showProgress(arena, done, startNanos));
            terminal.note("finished in " + Elapsed.since(startNanos));
            if (json.isOn()) {
                terminal.json(ArenaJson.of(report, arena.sprt()));
            } else {
                new ArenaText(report, terminal::line).print();
                arena.sprt().ifPresent(state -> ArenaText.printVerdict(sprt(), state, terminal::line));
            }
            report.warnOfFailures(terminal::warn);
        }
        return Main.OK;
    }

    private ArenaPlan plan(List<String> mapNames) {
        try {
            Sprt sprt = sequential || !sprtElo.isEmpty() || sprtError != null ? sprt() : null;
            int usual = sprt == null ? ArenaPlan.usualGames(bots.size(), mapNames.size()) : ArenaPlan.USUAL_SPRT_GAMES;
            return new ArenaPlan(
                    bots.stream().map(sandbox::place).toList(),
                    mapNames,
                    seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
                    games == null ? usual : games,
                    sprt,
                    ArenaPlan.Shard.parse(shard),
                    replays,
                    results,
                    threads);
        } catch (InputException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private Sprt sprt() {
        List<Double> bounds = sprtElo.isEmpty() ? List.of(Sprt.USUAL.lowElo(), Sprt.USUAL.highElo()) : sprtElo;
        if (bounds.size() != 2) {
            throw new InputException("--sprt-elo takes two numbers, such as 0,20");
        }
        return new Sprt(bounds.get(0), bounds.get(1), sprtError == null ? Sprt.USUAL.error() : sprtError);
    }

    private void showProgress(Arena arena, int done, long startNanos) {
        if (System.nanoTime() - lastProgressNanos >= PROGRESS_NANOS) {
            lastProgressNanos = System.nanoTime();
            Score score = arena.report().score(0);
            terminal.note(done + "/" + arena.total() + " games in " + Elapsed.since(startNanos) + ": " + bots.get(0)
                    + " scores " + score.shareText());
        }
    }
}
