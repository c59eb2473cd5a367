package fathom.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapGenerator;
import fathom.engine.map.MapParser;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.testing.RandomReplies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MapConformanceTest {
    private static final int MUTANTS = Integer.getInteger("fathom.mutants", 1200);
    private static final List<String> FIELDS = List.of(
            "0",
            "1",
            "2",
            "3",
            "6",
            "7",
            "8",
            "-1",
            "-0",
            "+2",
            "007",
            "1-1",
            "2x",
            "0x1",
            "1.5",
            "-",
            "+",
            "",
            "x",
            "xy",
            "Y",
            "56",
            "63",
            "119",
            "120",
            "256",
            "257",
            "2147483647",
            "2147483648",
            "-2147483648",
            "-2147483649",
            "4294967297",
            "18446744073709551617",
            "\0",
            "1\0",
            "é");
    private static final List<String> LINES = List.of(
            "",
            " ",
            "\r",
            "\r\r",
            "# note",
            "END",
            "END ",
            " END",
            "END\r",
            "END\0",
            "\0",
            "MAP 7 7",
            "MAP_NAME",
            "MAP_NAMEx",
            "SYMMETRY x",
            "SYMMETRY y ",
            "SYMMETRY xy z",
            "SYMMETRY xy\0",
            "UNIT_LIMIT 1",
            "UNIT_LIMIT 0",
            "ROUNDS 9",
            "TILE 3 3 5 0",
            "TILE 3 3 -1 0",
            "TILE 3 3 2 2",
            "TILE 6 5 1 1",
            "EDGE 7 9 9",
            "EDGE 112 2 0",
            "EDGE 15 2 -1",
            "EDGE 9 0 0",
            "EDGE 9 1 0",
            "EDGE 20 1 0",
            "EDGE 20 2 7",
            "EDGE 40 2 9",
            "DRAGON 0 3 5 6 6 6 5 6",
            "DRAGON 1 2 0 6 6 6",
            "SNAKE_COUNT 2");
    private static final String SPACES = " \t\013\f\r\0\u00A0\uFEFF";

    @Test
    void theOfficialEnginePlaysOurMapsAndGeneratedOnes() {
        Stream.concat(
                        Maps.names().stream().map(name -> Maps.load(name, warning -> fail(warning))),
                        LongStream.range(0, 32).mapToObj(MapGenerator::generate))
                .forEach(MapConformanceTest::assertPlaysAlike);
    }

    @Test
    void bothParsersAcceptTheSameMutatedMaps() {
        String original = new String(Boards.parse("""
                a a A 2|. . .
                    -   7
                . 3 . .5B b .5
                        7
                . . . . . . .
                """).map().text(), UTF_8);
        int accepted = 0;
        for (int seed = 0; seed < MUTANTS; seed++) {
            String text = mutate(original, new Random(seed * 0x9E3779B97F4A7C15L));
            GameMap ours;
            try {
                ours = MapParser.parse(text.getBytes(UTF_8));
            } catch (InputException refusal) {
                assertTrue(
                        OfficialEngine.get().refusal(text.getBytes(UTF_8)).isPresent(),
                        refusal.getMessage() + "\n" + text);
                continue;
            }
            assertEquals(Optional.empty(), OfficialEngine.get().refusal(ours.text()), text);
            // A replay cuts its map at a NUL, so only other games can be compared.
            if (text.indexOf('\0') < 0) {
                assertPlaysAlike(ours);
            }
            accepted++;
        }
        assertTrue(accepted > MUTANTS / 8 && accepted < MUTANTS * 7 / 8, accepted + " were accepted");
    }

    private static void assertPlaysAlike(GameMap map) {
        OfficialEngine.get()
                .assertSame(
                        Played.play(map, 1, DebugSwitches.NONE, new RandomReplies(1, 6)),
                        new String(map.text(), UTF_8));
    }

    private static String mutate(String text, Random random) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            int at = random.nextInt(lines.size());
            String line = lines.get(at);
            switch (random.nextInt(8)) {
                case 0 -> lines.remove(at);
                case 1 -> lines.add(random.nextInt(lines.size()), line);
                case 2 -> Collections.swap(lines, at, random.nextInt(lines.size()));
                case 3, 4 -> lines.add(at, pick(LINES, random));
                case 5 -> {
                    char space = SPACES.charAt(random.nextInt(SPACES.length()));
                    lines.set(
                            at,
                            pick(List.of(space + line, line + space, line.replace(' ', space), line + " 9"), random));
                }
                default -> {
                    String[] fields = line.split(" ", -1);
                    fields[random.nextInt(fields.length)] = pick(FIELDS, random);
                    lines.set(at, String.join(" ", fields));
                }
            }
        }
        if (random.nextInt(4) > 0) {
            recount(lines);
        }
        return String.join(random.nextInt(8) == 0 ? "\r\n" : "\n", lines);
    }

    // Otherwise nearly every added or removed line would fail on its count, and test nothing else.
    private static void recount(List<String> lines) {
        for (String keyword : List.of("TILE", "EDGE", "DRAGON")) {
            long count = lines.stream()
                    .filter(line -> line.matches("(?s)\\s*" + keyword + "\\s.*"))
                    .count();
            lines.replaceAll(line -> line.matches(keyword + "_COUNT \\d") ? keyword + "_COUNT " + count : line);
        }
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
