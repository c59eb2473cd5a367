package fathom.lab.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.BuiltinProvider;
import fathom.bot.prior.Features;
import fathom.bot.prior.Network;
import fathom.bot.prior.Policy;
import fathom.bot.prior.Shape;
import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Team;
import fathom.engine.api.Trace;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapGenerator;
import fathom.engine.map.MapParser;
import fathom.engine.map.Maps;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.replay.Shelf;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Played;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All of a run but PyTorch, which {@link TorchTest} adds. */
class TrainingTest {
    // As on the ladder, a known map with beds of its own.
    private static final GameMap MAP =
            MapParser.parse(new String(Maps.load("keyhole", warning -> {}).text(), UTF_8)
                    .replaceAll("(?m)^(TILE \\d+ \\d+) .*$", "$1 4 9")
                    .getBytes(UTF_8));
    // Each seed is played twice, as in an arena.
    private static final List<Timeline> GAMES = IntStream.range(0, 8)
            .mapToObj(i -> Lessons.play(MAP, i / 2, i % 2 == 0 ? "hunter" : "builtin:fast", 400))
            .toList();

    /** Learns only how common each class is, in the last biases, and can be told to die. */
    private static final class Counter implements Backend {
        private final float stiffness;
        private int stepsLeft;

        /** A bias settles at its class's share of the turns, over the stiffness. */
        Counter(int steps, float stiffness) {
            this.stiffness = stiffness;
            stepsLeft = steps;
        }

        @Override
        public Gradient gradient(Network network, Batch batch) {
            if (stepsLeft-- == 0) {
                throw new CancellationException();
            }
            float[][] slopes = new float[Shape.LAYERS][];
            Arrays.setAll(slopes, layer -> new float[network.shape().weights(layer)]);
            float[] last = slopes[Shape.LAYERS - 1];
            int outputs = network.shape().policy().outputs();
            for (int i = 0; i < batch.targets().length; i++) {
                int bias = last.length - outputs + i % outputs;
                last[bias] += stiffness * network.layers()[Shape.LAYERS - 1][bias] / batch.rows() - batch.targets()[i];
            }
            return new Gradient(1, slopes);
        }

        @Override
        public float[] odds(Network network, Batch batch) {
            return new float[batch.targets().length];
        }
    }

    private final Lessons console = new Lessons();

    @TempDir
    Path folder;

    private Path games;

    @BeforeEach
    void saveGames() {
        games = folder.resolve("games");
        Lessons.save(GAMES, games);
    }

    private Plan plan(String who, int turns, Path... maps) {
        return new Plan(List.of(games), List.of(who), List.of(maps), turns, 3, 4, 1);
    }

    private Training.Report train(Plan plan, String output, int steps) {
        return new Training(plan, folder.resolve(output), console, Duration.ZERO).run(() -> new Counter(steps, 50));
    }

    private Corpus read(Plan plan) {
        Corpus corpus = new Corpus(plan, Shelf.list(games));
        Shelf.list(games).forEach(item -> corpus.readNext(console));
        return corpus;
    }

    private static List<Sample> all(Dataset data) {
        return Stream.concat(data.training().stream(), data.heldOut().stream()).toList();
    }

    private static List<String> turns(Dataset data) {
        return all(data).stream()
                .map(sample -> HexFormat.of().formatHex(sample.features()))
                .sorted()
                .toList();
    }

    private static long count(Policy policy, Set<Team> teams, List<Timeline> among) {
        return among.stream()
                .flatMap(game -> IntStream.range(0, game.turns()).mapToObj(turn -> game.life(game.turnDragon(turn))))
                .filter(life -> teams.contains(life.team()) && policy.covers(life.id() < 2, 0))
                .count();
    }

    @Test
    void aReplayGivesTheSameBytesAsPlayDid() {
        games = folder.resolve("live");
        BotProvider builtin = new BuiltinProvider();
        List<String> live = new ArrayList<>();
        for (int seed = 0; seed < 2; seed++) {
            Map<Integer, Bot> bots = new HashMap<>();
            Played played = Played.play(Maps.load("tidepool", warning -> {}), seed, DebugSwitches.NONE, game -> {
                Observation view = game.observe();
                byte[] features = new byte[Features.SIZE];
                Features.write(view, features);
                if (view.id() > 1) {
                    live.add(HexFormat.of().formatHex(features));
                }
                Bot bot = bots.computeIfAbsent(view.id(), id -> builtin.newBot(Settings.of(builtin)));
                bot.observe(view, Trace.OFF);
                Reply reply = bot.decide(Trace.OFF);
                bot.commit(reply);
                return view.round() < 60 ? ReplyWriter.write(reply) : new byte[0];
            });
            ReplayWriter.write(played.timeline().replay(), games.resolve(seed + ".replay"));
        }

        assertEquals(
                live.stream().sorted().toList(),
                turns(read(plan("all", 100_000)).dataset(Policy.MOVE)));
    }

    @Test
    void gamesOnOneMapAndSeedAreHeldOutWholeAndTogether() {
        Dataset data = read(plan("all", 1000)).dataset(Policy.MOVE);

        Set<Integer> held = data.heldOut().stream().map(Sample::game).collect(Collectors.toSet());
        assertEquals(2, held.size());
        assertEquals(1, held.stream().map(game -> game / 2).distinct().count());
        assertTrue(data.training().stream().noneMatch(sample -> held.contains(sample.game())));
    }

    @Test
    void theWeightsOfASampleAddUpToAllTheTurns() {
        Dataset data = read(plan("all", 500)).dataset(Policy.MOVE);

        double turns = (double) count(Policy.MOVE, Set.of(Team.A, Team.B), GAMES);
        assertEquals(500, all(data).size());
        assertEquals(turns, all(data).stream().mapToDouble(data.weight()).sum(), 0.1 * turns);
    }

    @Test
    void itImitatesOnlyWhoItIsTold() {
        List<Timeline> hunted = GAMES.stream()
                .filter(game -> game.header().botB().equals("hunter"))
                .toList();

        assertEquals(
                count(Policy.MOVE, Set.of(Team.B), hunted),
                all(read(plan("hunter", 100_000)).dataset(Policy.MOVE)).size());
        assertEquals(
                count(Policy.OPENING, Set.of(Team.A), GAMES),
                all(read(plan("a", 100_000)).dataset(Policy.OPENING)).size());
        assertEquals(
                games + ": no game has a team that --imitate names; the bots there include builtin:fast, hunter",
                assertThrows(InputException.class, () -> train(plan("huntress", 100), "nets", -1))
                        .getMessage());
        assertEquals(8, train(plan("all", 100), "nets", -1).games());
    }

    @Test
    void theWinnersAreThoseOfGamesThatWereWon() {
        Timeline won = Stream.iterate(1L, seed -> seed + 1)
                .map(seed -> Played.random(seed, 50).timeline())
                .filter(game -> game.result().winner() == Team.B)
                .findFirst()
                .orElseThrow();
        Plan plan = plan("winners", 100);

        assertTrue(plan.imitates(won, Team.B));
        assertFalse(plan.imitates(won, Team.A) || plan.imitates(GAMES.get(0), Team.A));
    }

    @Test
    void aDownloadIsUsedWithItsOriginalMapAndOtherwiseSkippedByName() throws IOException {
        List<String> whole = turns(read(plan("all", 100_000)).dataset(Policy.MOVE));
        ReplayWriter.write(Rewrites.download(GAMES.get(3)), games.resolve("3.replay"));
        Path maps = Files.createDirectory(folder.resolve("originals"));
        Files.write(maps.resolve("variant.map"), MAP.text());

        assertEquals(whole, turns(read(plan("all", 100_000, maps)).dataset(Policy.MOVE)));
        assertEquals(List.of(), console.warnings);
        assertEquals(7, read(plan("all", 100)).games());
        assertEquals(
                List.of("skipped " + games.resolve("3.replay")
                        + ": its beds cannot be recovered; give the folder of its original map with --maps"),
                console.warnings);
    }

    @Test
    void damagedFilesAndCopiesAreSkippedByName() throws IOException {
        Files.writeString(games.resolve("bad.replay"), "not a game");
        Files.copy(games.resolve("0.replay"), games.resolve("copy.replay"));

        List<String> skipped = train(plan("all", 100), "nets", -1).skipped();

        assertEquals(2, skipped.size());
        assertTrue(skipped.get(0).startsWith(games.resolve("bad.replay") + ": "));
        assertTrue(skipped.get(1).startsWith(games.resolve("copy.replay") + ": it repeats"));
    }

    @Test
    void aRunThatIsKilledResumesToTheSameWeights() throws IOException {
        Plan plan = plan("all", 1000);
        Training.Report unbroken = train(plan, "unbroken", -1);

        assertThrows(CancellationException.class, () -> train(plan, "killed", 4));
        assertTrue(assertThrows(InputException.class, () -> train(plan("A", 1000), "killed", -1))
                .getMessage()
                .contains("a run with other replays or options"));
        assertThrows(CancellationException.class, () -> train(plan, "killed", 7));
        console.notes.clear();

        assertEquals(unbroken, train(plan, "killed", -1));
        assertEquals("reading 8 replays, of which an earlier run has read 8", console.notes.get(0));
        assertTrue(console.notes.get(1).endsWith("resumed at epoch 3.0 of 3"), console.notes.get(1));
        for (Policy policy : Policy.values()) {
            assertArrayEquals(
                    Files.readAllBytes(folder.resolve("unbroken").resolve(policy.fileName())),
                    Files.readAllBytes(folder.resolve("killed").resolve(policy.fileName())));
        }
    }

    @Test
    void aNetworkThatKnowsOnlyTheCommonestClassScoresTheBaseline() {
        // Mirroring pools left with right, so the commonest class must be neither. In wide water it is straight on.
        GameMap wide = MapGenerator.generate(1000);
        games = folder.resolve("wide");
        Lessons.save(
                IntStream.range(0, 8)
                        .mapToObj(seed -> Lessons.play(wide, seed, "hunter", 100))
                        .toList(),
                games);
        Result result = train(plan("all", 100_000), "nets", -1).networks().get(0);

        assertEquals(result.baseline(), result.accuracy());
        assertTrue(0.2 < result.baseline() && result.baseline() < result.directionBaseline());
    }

    @Test
    void itsJarPlaysWithItsOwnNetworksAndIsNeverOverwritten() {
        // Long enough for the biases to outweigh some of the search's preferences.
        Plan plan = new Plan(List.of(games), List.of("all"), List.of(), 100, 1000, 4, 1);
        new Training(plan, folder.resolve("nets"), console, Duration.ofDays(1)).run(() -> new Counter(-1, 0.5f));
        String jar = folder.resolve("nets").resolve(Training.JAR) + ":fast:prior.weight=1,prior.queenWeight=1";
        String off = ",prior.moveNet=0,prior.openingNet=0";
        String builtin = "builtin:fast:prior.weight=1,prior.queenWeight=1";

        List<List<String>> played = Stream.of(jar + off, builtin + off, jar, builtin + off.replace('0', '1'))
                .map(bot -> Lessons.play(Maps.load("tidepool", warning -> {}), 1, bot, 400))
                .map(game -> IntStream.range(0, game.turns())
                        .mapToObj(turn -> game.action(turn).toString())
                        .toList())
                .toList();

        assertEquals(played.get(0), played.get(1));
        assertEquals(List.of(0, 0, 2, 3), played.stream().map(played::indexOf).toList());
        assertTrue(assertThrows(InputException.class, () -> train(plan("all", 100), "nets", -1))
                .getMessage()
                .endsWith("it would be overwritten; give another folder to -o"));
    }
}
