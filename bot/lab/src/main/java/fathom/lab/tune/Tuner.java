package fathom.lab.tune;

import fathom.engine.api.Spelling;
import fathom.engine.arena.Arena;
import fathom.engine.arena.ArenaPlan;
import fathom.engine.arena.ArenaReport;
import fathom.engine.host.Tuning;
import fathom.engine.io.Cancel;
import fathom.engine.io.Elapsed;
import fathom.engine.io.InputException;
import fathom.engine.lab.Console;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plays the stages of a tuning, each as an arena with a results file of its own, and so only what is missing of them. */
final class Tuner {
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(15);
    private static final int SHOWN_IN_PROGRESS = 4;

    private final TunePlan plan;
    private final Tuning bot;
    private final List<Dial> dials;
    private final Console console;
    private final Path studyFile;
    private final Study study;
    private final int trials;
    private final Set<String> warned = new HashSet<>();
    private final long startNanos = System.nanoTime();
    private long lastProgressNanos = startNanos;

    Tuner(TunePlan plan, Tuning bot, List<Dial> dials, Console console) {
        this.plan = plan;
        this.bot = bot;
        this.dials = dials;
        this.console = console;
        if (Files.exists(plan.results()) && !Files.isDirectory(plan.results())) {
            throw new InputException(plan.results() + ": not a folder, so it cannot hold a tuning's games");
        }
        studyFile = plan.results().resolve(Study.FILE);
        Optional<Study> earlier = Study.read(studyFile);
        String seed = plan.seed().isPresent()
                ? Long.toUnsignedString(plan.seed().getAsLong())
                : earlier.map(Study::seed)
                        .orElse(String.valueOf(ThreadLocalRandom.current().nextLong(1L << 31)));
        ArenaPlan.Shard shard = plan.shard();
        int shards = shard == null ? earlier.map(Study::shards).orElse(1) : shard.count();
        study = new Study(Study.VERSION, seed, shards, plan.rate(), plan.objective(), dials);
        earlier.flatMap(study::difference).ifPresent(difference -> {
            throw new InputException(plan.results() + ": it holds a tuning with " + difference
                    + "; name another folder with --results, or delete it");
        });
        trials = plan.trials(plan.games(), shards);
    }

    String seed() {
        return study.seed();
    }

    /** Of the search, over all shards. */
    int games() {
        return trials * study.shards() * Trials.gamesInEach(plan.panel().size());
    }

    /** Plays one shard's search. */
    Spsa search(int shard) {
        Search search = new Search(study, shard, trials, plan.threads(), this::weights);
        boolean whole = study.shards() == 1;
        play(
                whole ? "search" : "search " + shard + "/" + study.shards(),
                plan.arena(study.seedOf("search " + shard), whole ? "search.jsonl" : "search-" + shard + ".jsonl"),
                search,
                () -> furthestMoved(search.centre()));
        return search.finish();
    }

    /** Plays every shard's search, and takes their mean. */
    Winner search() {
        List<Spsa> searches = new ArrayList<>();
        for (int shard = 1; shard <= study.shards(); shard++) {
            searches.add(search(shard));
        }
        if (searches.stream().noneMatch(Spsa::sawDifference)) {
            console.warn("plus and minus were level in every trial, so these weights may do nothing at these steps");
        }
        return Winner.of(dials, searches);
    }

    /** On maps and seeds that are fresh for each length of search. Empty if none are asked for, or no weight moved. */
    Optional<Verdict> confirm(Winner winner) {
        if (plan.confirmGames() == 0 || !winner.moved()) {
            return Optional.empty();
        }
        Confirmation confirmation = new Confirmation(plan.trials(plan.confirmGames(), 1), weights(winner.values()));
        String name = "confirm-after-" + games();
        boolean panel = !plan.panel().isEmpty();
        ArenaReport report = play(
                "confirmation",
                plan.arena(study.seedOf(name), name + ".jsonl"),
                confirmation,
                () -> "the tuned weights " + Verdict.leadText(confirmation.sample(), panel));
        return Optional.of(new Verdict(report, confirmation.sample()));
    }

    /** All that differs from the bot's level once the dials have these values. */
    Map<String, Double> weights(double[] values) {
        Map<String, Double> edits = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            edits.put(dials.get(i).key(), values[i]);
        }
        return bot.changes(edits);
    }

    private ArenaReport play(String stage, ArenaPlan games, Trials schedule, Supplier<String> state) {
        try (Arena arena = new Arena(games, schedule, this::warnOnce)) {
            // Only now are the bots and maps known to be good, so a slip in a name does not claim the folder.
            if (!Files.exists(studyFile)) {
                study.write(studyFile);
            }
            int earlier = arena.report().games().size();
            console.note(stage + ": " + arena.total() + " games with --seed " + study.seed()
                    + (earlier == 0
                            ? ", kept in " + plan.results()
                            : ", of which " + plan.results() + " has " + earlier));
            ArenaReport report = arena.play((game, done) -> {
                if (System.nanoTime() - lastProgressNanos >= PROGRESS_NANOS) {
                    lastProgressNanos = System.nanoTime();
                    console.note(stage + ": " + done + "/" + arena.total() + " games at " + Elapsed.since(startNanos)
                            + ": " + state.get());
                }
            });
            Cancel.check();
            report.warnOfFailures(console::warn);
            return report;
        }
    }

    private void warnOnce(String warning) {
        if (warned.add(warning)) {
            console.warn(warning);
        }
    }

    private String furthestMoved(double[] values) {
        return IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> -Math.abs(values[i] - dials.get(i).start())
                                / dials.get(i).step()))
                .limit(SHOWN_IN_PROGRESS)
                .map(i -> dials.get(i).key() + "=" + Spelling.plain(values[i]))
                .collect(Collectors.joining(", "));
    }
}
