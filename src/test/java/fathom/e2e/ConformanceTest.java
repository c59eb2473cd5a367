package fathom.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.protocol.ReplyCollector;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Lead;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.testing.RandomMaps;
import fathom.engine.testing.RandomReplies;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** For the same map, seed, switches and replies, Fathom's engine gives the official blocks and the official replay. */
class ConformanceTest {
    private static final DebugSwitches JUDGE = new DebugSwitches(true, true, true, true, true);

    private final OfficialEngine official = OfficialEngine.get();

    @Test
    void randomGamesReachEveryRuleAndAgree() {
        Coverage coverage = new Coverage();
        long turns = 0;
        for (int game = 0; game < Integer.getInteger("fathom.games", 128); game++) {
            long seed = game < 2 ? -game : new Random(game).nextLong();
            Played ours = Played.play(RandomMaps.of(game), seed, switches(game), new RandomReplies(game, 600));
            assertFalse(
                    Timeline.of(official.assertSame(ours, "random game " + game))
                            .isUnderOldRules(),
                    "game " + game);
            coverage.add(ours);
            turns += ours.turns().size();
        }
        coverage.assertComplete(55);
        System.out.println("Compared " + turns + " turns on random maps");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a a A/b B/c C/d d d D    |       | QUEEN       | A
            a a A/b B/c C/d D        | 0     | QUEEN       | B
            a A/b B/c C/d d D        |       | LONGEST     | B
            a A/b B/c c C/d D        | 0 1   | LONGEST     | A
            a a a A/b b b B/c C/d d D|       | TOTAL       | B
            a A/b B/c C/d D          |       | TOTAL       |
            a a A/b B                | 0     | ELIMINATION | B
            a A/b B                  | 0 1   | ELIMINATION |
            """)
    void everyEndingAgrees(String rows, String dyingInTheLastRound, Lead.Rule rule, Team winner) {
        Function<Game, byte[]> replies = game -> {
            boolean dies = game.board().round() == 499
                    && String.valueOf(dyingInTheLastRound).contains("" + game.mover());
            return bytes(dies ? "" : "MOVE E\n");
        };
        Played ours = Played.play(Boards.parse(rows.replace('/', '\n')).map(), 5, DebugSwitches.ALL, replies);
        GameResult result = official.assertSame(ours, rows).result();
        assertEquals(500, ours.timeline().rounds());
        assertEquals(rule, Lead.of(result.a(), result.b(), true).rule());
        assertEquals(winner, result.winner());
    }

    @Test
    void bothOutputLimitsAgreeToTheLineAndTheByte() {
        // A passes 500,000 lines. B passes 16 MiB in steps of one byte, after lines that count beyond their NUL.
        byte[] manyLines = bytes("MOVE E\nINDICATOR i\n" + "LOG\nDOT 1 2 3 4 5\n".repeat(1000) + "?\n");
        byte[] longLine = bytes("MOVE E\nINDICATOR " + "i".repeat(600) + "\n?\0" + "x".repeat((1 << 20) - 600) + "\n");
        byte[] shortLines = bytes("MOVE E\n" + "LOG x\n".repeat(9));
        Function<Game, byte[]> replies = game -> {
            int round = game.board().round();
            return round == 300
                    ? bytes("SPLIT 9\n")
                    : game.mover() == 0 ? manyLines : round < 16 ? longLine : shortLines;
        };
        Played ours = Played.play(Boards.parse("a A\nb B").map(), 5, JUDGE, replies);
        Events events = official.assertSame(ours, "limits").events();
        List<Integer> stopped = IntStream.range(0, events.size())
                .filter(event -> events.kind(event) == EventKind.ENGINE_LOG
                        && events.text(event).equals(DebugOutput.LIMIT_REACHED))
                .mapToObj(events::dragon)
                .toList();
        assertEquals(List.of(1, 0), stopped);
    }

    @Test
    void repliesAreCollectedAsTheRunnerCollectsThem() {
        String[] pieces = {
            "\n",
            "\n",
            "\n",
            "\r",
            "READY",
            "READY\n",
            "ENDTURN",
            "\nENDTURN\r\n",
            "\0UNSWBC PARK 9",
            "MOVE N",
            " ",
            "x".repeat(10_230),
            "y".repeat(5_115),
            "z",
            "\u00ED\u00A0\u0080",
            "\u00F0\u009F\u0090\u0089"
        };
        Random random = new Random(1);
        int cut = 0;
        for (int turn = 0; turn < 1000; turn++) {
            List<byte[]> writes = new ArrayList<>();
            for (int left = random.nextInt(30); left > 0; left--) {
                String stray = "" + "\u00C0\u00C2\u00E0\u00ED\u00EF\u00F0\u00F4\u00F5".charAt(random.nextInt(8))
                        + (char) random.nextInt(0x78, 0xC8) + (char) random.nextInt(0x70, 0xD0);
                String piece = random.nextInt(3) == 0 ? stray : pieces[random.nextInt(pieces.length)];
                writes.add(bytes(piece));
            }
            writes.add(bytes("\nENDTURN\nMOVE S\n"));
            ReplyCollector collector = new ReplyCollector();
            int taken = 1;
            while (!collector.feed(writes.get(taken - 1), writes.get(taken - 1).length)) {
                taken++;
            }
            List<byte[]> expected = official.frame(writes);
            assertArrayEquals(expected.get(0), collector.reply(), "turn " + turn);
            assertArrayEquals(expected.get(1), bytes("" + taken), "turn " + turn);
            cut += collector.wasCut() ? 1 : 0;
        }
        assertTrue(cut > 100 && cut < 900, cut + " replies were cut");
    }

    @Test
    @EnabledIfSystemProperty(named = "fathom.maps", matches = ".+")
    void aMillionTurnsOnAFolderOfMapsAgree() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Path.of(System.getProperty("fathom.maps")))) {
            files = all.filter(file -> file.toString().endsWith(".map"))
                    .sorted()
                    .toList();
        }
        long turns = 0;
        long events = 0;
        int game = 0;
        for (; turns < 1_000_000 || game % files.size() != 0; game++) {
            Path file = files.get(game % files.size());
            GameMap map = Maps.load(file, System.err::println);
            Played ours =
                    Played.play(map, new Random(game).nextLong(), switches(game), new RandomReplies(game, 20_000));
            Replay replay = official.assertSame(ours, "game " + game + " on " + file);
            turns += ours.turns().size();
            events += replay.events().size();
        }
        System.out.println("Compared " + turns + " turns and " + events + " events in " + game + " games on "
                + files.size() + " maps");
    }

    /** Every second game has all output on, and the others go through all 32 settings. */
    private static DebugSwitches switches(int game) {
        int bits = game / 2;
        return game % 2 == 0
                ? DebugSwitches.ALL
                : new DebugSwitches(
                        (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0, (bits & 16) != 0);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }
}
