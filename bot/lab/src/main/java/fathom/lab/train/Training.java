package fathom.lab.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.bot.prior.Network;
import fathom.bot.prior.Policy;
import fathom.engine.host.FileTree;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import fathom.engine.lab.Console;
import fathom.engine.replay.Item;
import fathom.engine.replay.Shelf;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run: reads the replays, fits both networks, measures them and writes them out. It can be killed at any point. */
final class Training {
    static final String JAR = "bot.jar";
    static final String REPORT = "report.json";
    static final String EXAMPLES = "examples.json";

    private static final int VERSION = 1;
    private static final String TURNS = "turns";
    private static final int COMPARED = 1000;
    private static final int WRITTEN = 12;
    // The turns are many megabytes, so they are saved less often than progress is shown.
    private static final int PULSES_A_SAVE = 6;

    /** @param skipped each file that could not be used, with the reason */
    record Report(int version, int files, int games, List<String> skipped, List<Result> networks) {}

    /** A few held-out turns for each network, by its label. */
    record Examples(int version, Map<String, List<Example>> networks) {}

    private final Plan plan;
    private final Path output;
    private final Console console;
    private final Duration pulse;
    private final List<Item> items = new ArrayList<>();
    private final Checkpoints checkpoints;
    private long lastPulseNanos = System.nanoTime();

    /** @param pulse how often to show progress and save it */
    Training(Plan plan, Path output, Console console, Duration pulse) {
        this.plan = plan;
        this.output = output;
        this.console = console;
        this.pulse = pulse;
        for (Path shelf : plan.shelves()) {
            List<Item> listed = Shelf.list(shelf);
            if (listed.isEmpty()) {
                throw new InputException(shelf + ": it has no .replay files");
            }
            items.addAll(listed);
        }
        checkpoints = new Checkpoints(output, fingerprint());
    }

    /** The backend is asked for only once the replays are known to be of use. */
    Report run(Supplier<Backend> library) {
        checkOutput();
        Corpus corpus = readGames();
        List<Dataset> datasets = datasets(corpus);
        checkpoints.save(TURNS, corpus);
        Backend backend = library.get();
        Map<Policy, byte[]> files = new EnumMap<>(Policy.class);
        Map<String, List<Example>> written = new TreeMap<>();
        List<Result> results = new ArrayList<>();
        Network fitted = null;
        for (Dataset data : datasets) {
            fitted = fit(data, fitted, backend);
            Network rounded = round(fitted, files);
            List<Example> examples = Example.of(rounded, first(data.heldOut(), COMPARED), backend);
            written.put(data.policy().label(), first(examples, WRITTEN));
            results.add(Result.of(rounded, data, examples));
        }
        Report report = new Report(VERSION, items.size(), corpus.games(), corpus.skipped(), results);
        files.forEach((policy, bytes) -> AtomicFiles.write(output.resolve(policy.fileName()), out -> out.write(bytes)));
        BotJar.write(files, output.resolve(JAR));
        writeJson(EXAMPLES, new Examples(VERSION, written));
        writeJson(REPORT, report);
        checkpoints.clear();
        return report;
    }

    private void checkOutput() {
        if (Files.exists(output) && !Files.isDirectory(output)) {
            throw new InputException(output + ": not a folder");
        }
        Stream.of(JAR, REPORT, EXAMPLES, Policy.OPENING.fileName(), Policy.MOVE.fileName())
                .map(output::resolve)
                .filter(file -> Files.exists(file) && !checkpoints.exist())
                .findFirst()
                .ifPresent(file -> {
                    throw new InputException(file + ": it would be overwritten; give another folder to -o");
                });
    }

    private Corpus readGames() {
        Corpus corpus = new Corpus(plan, items);
        boolean resumed = checkpoints.restore(TURNS, corpus);
        console.note("reading " + items.size() + " replays"
                + (resumed ? ", of which an earlier run has read " + corpus.filesRead() : ""));
        for (int pulses = 0; corpus.filesRead() < items.size(); ) {
            corpus.readNext(console);
            if (isPulse()) {
                if (++pulses % PULSES_A_SAVE == 0) {
                    checkpoints.save(TURNS, corpus);
                }
                console.note("read " + corpus.filesRead() + "/" + items.size() + " replays");
            }
        }
        return corpus;
    }

    /** The move network comes first: it has far more turns, so the queen's starts from it. */
    private List<Dataset> datasets(Corpus corpus) {
        try {
            return List.of(corpus.dataset(Policy.MOVE), corpus.dataset(Policy.OPENING));
        } catch (InputException tooFew) {
            // This run can never finish, and must not stand in the way of a corrected one.
            checkpoints.clear();
            throw tooFew;
        }
    }

    private Network fit(Dataset data, @Nullable Network teacher, Backend backend) {
        String label = data.policy().label();
        Learner learner = new Learner(data, plan, teacher);
        boolean resumed = checkpoints.restore(label, learner);
        console.note(label + " network: learning from " + data.training().size() + " turns"
                + (resumed ? ", resumed at " + epoch(learner) : ""));
        DoubleSummaryStatistics losses = new DoubleSummaryStatistics();
        lastPulseNanos = System.nanoTime();
        while (!learner.isDone()) {
            losses.accept(learner.step(backend));
            if (isPulse() || learner.isDone()) {
                checkpoints.save(label, learner);
                console.note(String.format(
                        Locale.ROOT, "%s network: %s, loss %.3f", label, epoch(learner), losses.getAverage()));
                losses = new DoubleSummaryStatistics();
            }
        }
        return learner.network();
    }

    private String epoch(Learner learner) {
        return String.format(Locale.ROOT, "epoch %.1f of %d", learner.epochs(), plan.epochs());
    }

    /** Makes a network's file, and returns what the bot will read from it. */
    private static Network round(Network network, Map<Policy, byte[]> files) {
        try {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            network.write(file);
            files.put(network.shape().policy(), file.toByteArray());
            return Network.read(
                    new ByteArrayInputStream(file.toByteArray()),
                    network.shape().policy());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void writeJson(String name, Object value) {
        AtomicFiles.write(output.resolve(name), out -> {
            out.write(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(value));
            out.write('\n');
        });
    }

    private boolean isPulse() {
        boolean due = System.nanoTime() - lastPulseNanos >= pulse.toNanos();
        lastPulseNanos = due ? System.nanoTime() : lastPulseNanos;
        return due;
    }

    /** It leaves out where the folders are, so that a run can be resumed from anywhere. */
    private String fingerprint() {
        MessageDigest digest = FileTree.sha256();
        Stream.concat(
                        Stream.of(
                                Network.VERSION,
                                plan.imitated(),
                                plan.mapFolders().size(),
                                plan.turns(),
                                plan.epochs(),
                                plan.width(),
                                plan.seed()),
                        // The rest of a stamp is of the notes, which training does not read.
                        items.stream()
                                .map(item -> item.name() + " " + item.stamp().split(" ")[0]))
                .forEach(part -> digest.update((part + "\n").getBytes(StandardCharsets.UTF_8)));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static <T> List<T> first(List<T> all, int most) {
        return all.subList(0, Math.min(most, all.size()));
    }
}
