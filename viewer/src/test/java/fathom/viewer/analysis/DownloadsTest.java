package fathom.viewer.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Observation;
import fathom.engine.api.Team;
import fathom.engine.download.Downloads;
import fathom.engine.download.OriginalMap;
import fathom.engine.io.InputException;
import fathom.engine.map.MapParser;
import fathom.engine.map.Maps;
import fathom.engine.protocol.Blocks;
import fathom.engine.rules.Board;
import fathom.engine.rules.Timetable;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.Ownership;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadsTest {
    private static final String KEYHOLE =
            new String(Maps.load("keyhole", warning -> {}).text(), UTF_8);
    // The server's variant: the same name and kelp as the project's map, and other beds.
    private static final String VARIANT = KEYHOLE.replaceAll("(?m)^(TILE \\d+ \\d+) .*$", "$1 4 9");
    private static final Timeline GAME =
            Games.between(MapParser.parse(VARIANT.getBytes(UTF_8)), "hunter", "hunter", 60);
    private static final Timeline DOWNLOAD = Timeline.of(Rewrites.download(GAME));

    @TempDir
    Path folder;

    @Test
    void aMapIsFoundByItsGeometryAndItsSpawnsWhateverItIsCalled() throws IOException {
        Files.writeString(folder.resolve("keyhole.map"), KEYHOLE);
        Files.writeString(folder.resolve("broken.map"), KEYHOLE + "NONSENSE");
        Files.writeString(folder.resolve("x.map"), VARIANT.replace("\n", "\r\n"));
        Files.writeString(folder.resolve("copy.map"), VARIANT);

        Timeline restored = Downloads.complete(DOWNLOAD, List.of(folder));

        assertEquals(List.of(), Unknowns.of(restored));
        assertEquals(GAME.turns(), Verifier.verify(restored).size());
        for (int turn = 0; turn < GAME.turns(); turn += 7) {
            assertArrayEquals(Blocks.round(GAME.observation(turn)), Blocks.round(restored.observation(turn)));
        }
        assertTrue(Downloads.isOne(restored) && !Downloads.isOne(GAME));
    }

    @Test
    void withOnlyTheNamesakeItsBedsAreEstimatesThatFitEverySpawn() {
        Timeline guessed = Downloads.complete(DOWNLOAD, List.of());
        Timetable timetable = guessed.timetable();

        assertTrue(timetable.isEstimate() && !timetable.isKnown());
        assertTrue(Unknowns.of(guessed).get(0).startsWith("beds and countdowns are estimates"));
        assertThrows(InputException.class, () -> Verifier.verify(guessed));
        int right = 0;
        int beds = 0;
        for (int round = 0; round < GAME.rounds(); round++) {
            Board board = guessed.at(guessed.roundStart(round)).board();
            Board truth = GAME.at(GAME.roundStart(round)).board();
            BitSet due = new BitSet();
            for (int tile = 0; tile < GAME.map().torus().tiles(); tile++) {
                due.set(tile, board.countdown(tile) == 1 && !board.hasPearl(tile) && !board.isOccupied(tile));
                assertTrue(truth.countdown(tile) > 0 || board.countdown(tile) == Observation.NO_BED);
                beds += truth.countdown(tile) > 0 ? 1 : 0;
                right += truth.countdown(tile) > 0 && Math.abs(truth.countdown(tile) - board.countdown(tile)) <= 2
                        ? 1
                        : 0;
            }
            assertEquals(OriginalMap.spawns(guessed, round), due, "round " + round);
        }
        assertTrue(2 * right > beds, right + " of " + beds);
    }

    @Test
    void twoMapsThatBothFitProveNeither() throws IOException {
        String played = VARIANT.replace("TILE_COUNT 46", "TILE_COUNT 48\nTILE 0 0 900 950\nTILE 19 13 900 950");
        Timeline download = Timeline.of(
                Rewrites.download(Games.between(MapParser.parse(played.getBytes(UTF_8)), "hunter", "hunter", 20)));
        Files.writeString(folder.resolve("a.map"), played);
        assertTrue(Downloads.complete(download, List.of(folder)).timetable().isKnown());

        Files.writeString(folder.resolve("b.map"), played.replace(" 900 950", " 900 990"));
        assertFalse(Downloads.complete(download, List.of(folder)).timetable().isKnown());
    }

    @Test
    void theBotChosenForTheUsersTeamExplainsTheNextDownload() throws IOException {
        Preferences preferences = new Preferences(folder.resolve("settings.json"));
        Path bot = Files.createDirectory(folder.resolve("my@bot"));
        String typed = Path.of("").toAbsolutePath().relativize(bot) + ":fast";
        MindModel first = new MindModel(Games.model(DOWNLOAD), Workers.INLINE);
        assertEquals(Team.A, new Ownership(DOWNLOAD, first, preferences).team());
        first.explainWith(Team.A, "hunter");
        first.explainWith(Team.A, "hunter:eat=2");
        first.explainWith(Team.B, typed);

        MindModel next = new MindModel(Games.model(DOWNLOAD), Workers.INLINE);
        Ownership ownership = new Ownership(DOWNLOAD, next, preferences);
        assertEquals(List.of("hunter", "builtin"), List.of(next.bot(Team.A), next.bot(Team.B)));
        ownership.choose(Team.B);
        assertEquals(List.of("builtin", "hunter"), List.of(next.bot(Team.A), next.bot(Team.B)));

        next.explainWith(Team.B, typed);
        MindModel last = new MindModel(Games.model(DOWNLOAD), Workers.INLINE);
        assertTrue(new Ownership(DOWNLOAD, last, preferences).isDownload());
        assertEquals(bot + ":fast", last.bot(Team.A));
    }
}
