package fathom.engine.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.arena.ArenaPlan.Shard;
import fathom.engine.io.InputException;
import fathom.engine.testing.Processes;
import fathom.engine.testing.Replays;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ArenaTest {
    private static final List<String> BOTS = List.of("wanderer", "wanderer:brief");
    private static final OptionalLong SEED = OptionalLong.of(-7);

    @TempDir
    Path folder;

    private final List<GameRecord> heard = new ArrayList<>();

    @Test
    void eachMapAndSeedIsPlayedFromBothSidesExactlyAsOftenAsAsked() {
        ArenaReport report = play(new ArenaPlan(BOTS, List.of(), SEED, 9));
        assertEquals(9, report.games().size());
        assertEquals(9, heard.size());
        for (int number = 0; number < 8; number += 2) {
            GameRecord one = report.games().get(number);
            GameRecord other = report.games().get(number + 1);
            assertEquals(
                    List.of(one.map(), one.seed(), 0, 1),
                    List.of(other.map(), other.seed(), other.b().bot(), one.b().bot()));
        }
        assertEquals(5, report.byMap(0).size());
        assertEquals(report.score(0).wins(), report.score(1).losses());
    }

    @Test
    void aRoundRobinGivesEveryPairingTheSameMaps() {
        List<String> bots = List.of("wanderer:brief", "wanderer", "wanderer:brief", "wanderer:brief");
        ArenaReport report = play(new ArenaPlan(bots, List.of("tidepool", "keyhole"), SEED, 24));
        for (int bot = 0; bot < 4; bot++) {
            assertEquals(6, report.byMap(bot).get("keyhole").games());
            assertEquals(4, report.score(bot, (bot + 1) % 4).games());
        }
        assertTrue(
                report.ratings().rating(1).value() > report.ratings().rating(0).value());
    }

    @Test
    void shardsAddUpToTheWholeRun() {
        ArenaReport whole = play(plan(BOTS, SEED, 14, Shard.WHOLE, null));
        List<Path> files = new ArrayList<>();
        for (int shard = 1; shard <= 3; shard++) {
            files.add(folder.resolve(shard + ".jsonl"));
            play(plan(BOTS, SEED, 14, new Shard(shard, 3), files.get(shard - 1)));
        }
        assertEquals(28, heard.size());
        assertEquals(4, ResultLines.merge(files.subList(0, 2)).missing());
        files.add(files.get(0));
        assertEquals(whole, ResultLines.merge(files));
        ResultLines.write(whole, folder.resolve("all.jsonl"));
        assertEquals(whole, ResultLines.merge(List.of(folder.resolve("all.jsonl"))));
    }

    @Test
    void aRunKilledAtAnyByteResumesWithNoGameLostOrRepeated() throws IOException {
        Path file = folder.resolve("results.jsonl");
        ArenaReport whole = play(plan(BOTS, SEED, 4, Shard.WHOLE, file));
        String text = Files.readString(file);
        int secondEnd = text.indexOf('\n', text.indexOf('\n') + 1);
        int[][] cutsAndGamesKept = {
            {0, 0}, {5, 0}, {40, 0}, {secondEnd - 1, 0}, {secondEnd, 1}, {secondEnd + 9, 1}, {text.length(), 4}
        };
        for (int[] cut : cutsAndGamesKept) {
            Files.writeString(file, text.substring(0, cut[0]));
            heard.clear();
            assertEquals(whole, play(plan(BOTS, cut[1] == 0 ? SEED : OptionalLong.empty(), 4, Shard.WHOLE, file)));
            assertEquals(4 - cut[1], heard.size());
            assertEquals(5, Files.readAllLines(file).size());
            assertEquals(whole, ResultLines.merge(List.of(file)));
        }
    }

    @Test
    void aFileOfAnotherRunOrOfSomethingElseIsLeftAlone() throws IOException {
        Path weights = Files.writeString(folder.resolve("w.json"), "{\"life\": 9}");
        List<String> bots = List.of("wanderer", "wanderer:" + weights);
        Path file = folder.resolve("results.jsonl");
        play(plan(bots, SEED, 2, Shard.WHOLE, file));
        assertRefused("results of seed 18446744073709551609", plan(bots, OptionalLong.of(1), 4, Shard.WHOLE, file));
        assertRefused("results of other bots", plan(BOTS, SEED, 4, Shard.WHOLE, file));
        try (Arena running = new Arena(plan(bots, SEED, 4, Shard.WHOLE, file), warning -> {})) {
            assertEquals(2, running.report().games().size());
            assertRefused("another arena is writing to it", plan(bots, SEED, 4, Shard.WHOLE, file));
        }
        Files.writeString(weights, "{\"life\": 8}");
        assertRefused("results of another build of wanderer:", plan(bots, SEED, 4, Shard.WHOLE, file));
        Path rebuilt = folder.resolve("rebuilt.jsonl");
        play(plan(bots, SEED, 2, Shard.WHOLE, rebuilt));
        assertThrows(InputException.class, () -> ResultLines.merge(List.of(file, rebuilt)));
        for (String text :
                List.of("my notes", "{\"eat\": 1}\n", "{\"version\":1,\"game\":{}}\n", "{\"version\":2}\n")) {
            assertRefused("line 1", plan(bots, SEED, 4, Shard.WHOLE, Files.writeString(file, text)));
        }
    }

    @Test
    void aSequentialTestStopsAtTheSameGameOnAnyNumberOfThreads() {
        List<ArenaReport> reports = Stream.of(1, 4)
                .map(threads -> play(new ArenaPlan(
                        BOTS, List.of("keyhole"), SEED, 1000, Sprt.USUAL, Shard.WHOLE, null, null, threads)))
                .toList();
        assertEquals(reports.get(0), reports.get(1));
        assertEquals(
                Sprt.Verdict.ACCEPTED, Sprt.USUAL.judge(reports.get(0).games()).verdict());
        assertTrue(heard.size() < 200);
    }

    @Test
    void aGameOpensFromItsReplayOrByBeingPlayedAgain() throws IOException {
        try (Arena arena =
                new Arena(new ArenaPlan(BOTS, List.of(), SEED, 2, null, Shard.WHOLE, folder, null, 1), warning -> {})) {
            GameRecord game = arena.play((any, done) -> {}).games().get(1);
            Timeline saved = arena.open(game);
            assertEquals(
                    List.of("wanderer:brief", "wanderer"),
                    List.of(saved.header().botA(), saved.header().botB()));
            for (String name : folder.toFile().list()) {
                assertTrue(name.matches("\\p{XDigit}{8}-000[01]-wanderer.*-vs-wanderer.*\\.replay"), name);
                Files.delete(folder.resolve(name));
            }
            Replays.assertSameGame(saved.replay(), arena.open(game).replay(), "played again");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void cancellingEndsAHungBotAndCountsNoGame() throws Exception {
        Path bot = Processes.shellBot(folder.resolve("bot"), "turn; echo $$ >pid; exec sleep 99");
        try (Arena arena =
                new Arena(plan(List.of(bot.toString(), "wanderer"), SEED, 1, Shard.WHOLE, null), warning -> {})) {
            CompletableFuture<ArenaReport> report = CompletableFuture.supplyAsync(() -> arena.play((game, done) -> {}));
            List<Long> pids = Processes.awaitPids(folder.resolve("pid"));
            arena.cancel();
            assertEquals(List.of(), report.get().games());
            Processes.assertEnd(pids);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void crashesAreReportedAndABotRebuiltInMidRunStopsIt() throws IOException {
        Path bot = Processes.shellBot(folder.resolve("bot"), "turn; echo boom >&2; echo x; exit 1");
        ArenaPlan plan = plan(List.of(bot.toString(), "wanderer"), SEED, 1, Shard.WHOLE, null);
        GameRecord.Side side = play(plan).games().get(0).side(0);
        assertTrue(
                side.failure().endsWith("exited with code 1: boom") && side.get(Indicator.FAILURES) > 0,
                side.toString());
        try (Arena arena = new Arena(plan, warning -> {})) {
            Processes.shellBot(bot, "exit 2");
            assertTrue(assertThrows(InputException.class, () -> arena.play((game, done) -> {}))
                    .getMessage()
                    .contains("changed during the run"));
            assertEquals(List.of(), arena.report().games());
        }
    }

    private static void assertRefused(String cause, ArenaPlan plan) throws IOException {
        String before = Files.readString(plan.results());
        String message = assertThrows(InputException.class, () -> new Arena(plan, warning -> {}))
                .getMessage();
        assertTrue(message.startsWith(plan.results() + ": ") && message.contains(cause), message);
        assertEquals(before, Files.readString(plan.results()));
    }

    private static ArenaPlan plan(List<String> bots, OptionalLong seed, int games, Shard shard, Path results) {
        return new ArenaPlan(bots, List.of("tidepool", "keyhole"), seed, games, null, shard, null, results, 2);
    }

    private ArenaReport play(ArenaPlan plan) {
        try (Arena arena = new Arena(plan, warning -> {})) {
            return arena.play((game, done) -> heard.add(game));
        }
    }
}
