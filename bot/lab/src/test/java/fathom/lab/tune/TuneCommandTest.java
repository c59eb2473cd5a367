package fathom.lab.tune;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.arena.ArenaReport;
import fathom.engine.arena.GameRecord;
import fathom.engine.arena.ResultLines;
import fathom.engine.host.WeightsFile;
import fathom.engine.io.InputException;
import fathom.engine.lab.Console;
import fathom.engine.testing.JavaBots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

@Timeout(120)
class TuneCommandTest {
    /** It swims in a square, and gives up sooner the further {@code pace} is from 7, and by luck. */
    private static final String SWIMMER = """
            public class Swimmer implements BotProvider {
                static final Weight PACE = Weight.of("pace", 5, 0, 20).inPhase("late");
                static final Weight IDLE = Weight.of("idle", 1, 0, 9);
                static final Weight KEPT = Weight.of("kept", 1, 0, 9);
                public String name() { return "swimmer"; }
                public List<Weight> weights() { return List.of(PACE, IDLE, KEPT); }
                public List<Level> levels() { return List.of(new Level("calm", "", Map.of("idle", 2.0))); }
                public Bot newBot(Settings settings) {
                    if (settings.get(KEPT) != 4) throw new IllegalStateException("the starting weights were lost");
                    double life = 20 - 2 * Math.abs(settings.get(PACE) - 7)
                            + new SplittableRandom(Double.doubleToLongBits(settings.get(PACE))).nextInt(4);
                    return new Bot() {
                        Observation view;
                        public void observe(Observation now, Trace trace) { view = now; }
                        public Reply decide(Trace trace) {
                            Direction way = Direction.of((view.facing().ordinal() + 1) % 4);
                            return view.round() < life ? new Reply().move(way) : new Reply();
                        }
                        public void commit(Reply played) {}
                    };
                }
            }
            """;

    private static final String WANDERER = "wanderer:life=4 --weights life=2 --maps keyhole tidepool --seed 1";

    @TempDir
    Path folder;

    private final List<String> said = Collections.synchronizedList(new ArrayList<>());
    private JsonNode json;

    @Test
    void aUsersBotWithAPlantedBadWeightIsTunedToABetterOne() throws IOException {
        Path classes = JavaBots.compile(folder.resolve("swimmer"), "Swimmer", SWIMMER);
        Path start = Files.writeString(folder.resolve("start.json"), "{\"pace\": 2, \"kept\": 4}");
        tune("out", "--weights pace --games 200 --confirm 40 --seed 1 --threads 1 --json", classes + ":calm:" + start);
        Map<String, Double> tuned = WeightsFile.read(folder.resolve("out.json"));
        assertEquals(7, tuned.get("pace@late"), 1);
        assertEquals(Map.of("kept", 4.0, "pace@late", tuned.get("pace@late")), tuned);
        assertEquals("better", json.get("verdict").asText());
        assertEquals(
                classes + ":calm:" + folder.resolve("out.json"), json.get("bot").asText());
        assertFalse(said.toString().contains("warning"), said.toString());
        List<String> maps = Stream.of(games("out.tuning/search.jsonl"), games("out.tuning/confirm-after-200.jsonl"))
                .flatMap(report -> report.games().stream().map(GameRecord::map))
                .toList();
        assertEquals(240, maps.size());
        assertEquals(120, maps.stream().distinct().count());
    }

    @Test
    void bothSettingsMeetEachOpponentOnEachMapWithTheSameSeed() {
        tune("out", WANDERER + " --against wanderer:life=5 wanderer:life=7 --games 160 --confirm 80");
        ArenaReport search = games("out.tuning/search.jsonl");
        for (int trial = 0; trial < 40; trial++) {
            List<GameRecord> games = search.games().subList(4 * trial, 4 * trial + 4);
            int opponent = 2 + trial / 2 % 2;
            assertEquals(
                    List.of(0, opponent, opponent, 0, 1, opponent, opponent, 1),
                    games.stream()
                            .flatMap(game -> Stream.of(game.a().bot(), game.b().bot()))
                            .toList());
            assertEquals(
                    1,
                    games.stream()
                            .map(game -> game.map() + game.seed())
                            .distinct()
                            .count());
        }
        assertSaid("Better: the tuned weights change the score against the panel by +");
    }

    @Test
    void aKilledRunResumesToTheSameWeightsOnAnotherNumberOfThreads() throws IOException {
        tune("out", WANDERER + " --games 60 --threads 1 --json");
        JsonNode whole = json;
        Path search = folder.resolve("out.tuning/search.jsonl");
        ArenaReport games = games("out.tuning/search.jsonl");
        List<String> lines = new ArrayList<>(Files.readAllLines(search).subList(0, 31));
        lines.remove(25);
        Files.writeString(search, String.join("\n", lines) + "\n{\"version\":1,\"ga");
        Files.delete(folder.resolve("out.json"));
        tune("out", WANDERER.replace(" --seed 1", "") + " --games 60 --threads 4 --json");
        assertSaid("has 29");
        assertEquals(whole, json);
        assertEquals(games, games("out.tuning/search.jsonl"));
        assertEquals(
                Map.of("life", whole.at("/weights/life/tuned").asDouble()),
                WeightsFile.read(folder.resolve("out.json")));
    }

    @Test
    void shardsFromOtherMachinesAreGatheredAndWhatIsMissingIsPlayed() throws IOException {
        for (int shard = 1; shard <= 2; shard++) {
            tune("host" + shard, WANDERER + " --games 60 --shard " + shard + "/3");
        }
        assertFalse(Files.exists(folder.resolve("host1.json")));
        Files.copy(folder.resolve("host2.tuning/search-2.jsonl"), folder.resolve("host1.tuning/search-2.jsonl"));
        said.clear();
        tune("host1", WANDERER + " --games 60 --json");
        assertEquals(2, said.stream().filter(line -> line.endsWith("has 20")).count());
        assertEquals(20, games("host1.tuning/search-3.jsonl").games().size());
        assertTrue(json.at("/weights/life/tuned").asDouble() > 6, json.toString());
    }

    @Test
    void anIndicatorSteersTheSearchButOnlyTheScoreConfirms() {
        tune("out", WANDERER + " --games 80 --confirm 40 --mix eliminated=5");
        assertSaid("Worse: the tuned weights score ");
    }

    @Test
    void itSaysSoWhenNothingWasGained() {
        tune("few", WANDERER + " --games 20 --confirm 2");
        assertSaid("No measured gain: the tuned weights score ");
        tune("flat", "wanderer:life=4.5 --weights life=0.1 --maps keyhole --games 8");
        assertSaid("level in every trial");
        assertSaid("No measured gain: no weight moved.");
    }

    @Test
    void anotherTuningAndTheStartingWeightsAreLeftAlone() throws IOException {
        tune("out", WANDERER + " --games 4 --confirm 0");
        assertSaid("Not confirmed");
        String games = Files.readString(folder.resolve("out.tuning/search.jsonl"));
        String weights = Files.readString(folder.resolve("out.json"));
        assertRefused("a tuning with other weights", WANDERER.replace("life=2", "life=3"));
        assertRefused("a tuning with --seed 1", WANDERER.replace("--seed 1", "--seed 2"));
        assertRefused("a tuning with no shards", WANDERER + " --shard 1/2");
        assertRefused("another --rate or --mix", WANDERER + " --mix queenAlive=1");
        assertRefused("other bots", WANDERER + " --against wanderer");
        assertRefused("would change wanderer:", WANDERER + " --against", "wanderer:" + folder.resolve("out.json"));
        assertRefused("would change wanderer:", "--games 4", "wanderer:" + folder.resolve("out.json"));
        assertEquals(games, Files.readString(folder.resolve("out.tuning/search.jsonl")));
        assertEquals(weights, Files.readString(folder.resolve("out.json")));
    }

    @Test
    void theTunedBotsNameCanBePasted() {
        tune("my best", WANDERER + " --confirm 0 --games 2");
        assertSaid("which plays as 'wanderer:" + folder.resolve("my best.json") + "'");
    }

    @Test
    void onlyItsOwnUneditedFileIsReplacedWithoutForce() throws IOException {
        Path out = Files.writeString(folder.resolve("out.json"), "mine");
        String options = WANDERER + " --confirm 0 --games ";
        assertRefused("exists already", options + 4);
        assertRefused("--results needs a folder there", options + "4 --results", out.toString());
        assertEquals("mine", Files.readString(out));

        tune("out", options + "4 --force");
        tune("out", options + 8);
        String edited = Files.readString(out) + "// good on small maps";
        Files.writeString(out, edited);
        assertRefused("exists already", options + 12);
        assertEquals(edited, Files.readString(out));
    }

    private void assertRefused(String cause, String options, String... more) {
        String message = assertThrows(InputException.class, () -> tune("out", options, more))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private void assertSaid(String words) {
        assertTrue(said.stream().anyMatch(line -> line.contains(words)), String.join("\n", said));
    }

    private ArenaReport games(String file) {
        return ResultLines.merge(List.of(folder.resolve(file)));
    }

    private void tune(String output, String options, String... more) {
        List<String> args = new ArrayList<>(List.of(options.split(" ")));
        args.addAll(List.of(more));
        args.addAll(List.of("-o", folder.resolve(output + ".json").toString()));
        TuneCommand command = new TuneCommand(new Console() {
            @Override
            public void line(String text) {
                said.add(text);
            }

            @Override
            public void json(Object value) {
                json = new ObjectMapper().valueToTree(value);
            }

            @Override
            public void note(String text) {
                said.add(text);
            }

            @Override
            public void warn(String text) {
                said.add("warning: " + text);
            }
        });
        new CommandLine(command).parseArgs(args.toArray(new String[0]));
        assertEquals(0, command.call());
    }
}
