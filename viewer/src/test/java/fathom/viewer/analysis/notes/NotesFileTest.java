package fathom.viewer.analysis.notes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotesFileTest {
    private static final List<Timeline> GAMES = Games.random(2);
    private static final Timeline GAME = GAMES.get(0);

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void versionOneReads() throws IOException {
        Files.writeString(
                folder.resolve("game.notes.json"),
                "\uFEFF"
                        + """
                {"version": 1, "game": "%s",
                 "fork": {"parent": "../old.replay", "round": 0, "dragon": 0, "change": "no change", "standIns": ["B"]},
                 "overrides": [{"round": 0, "dragon": 0, "action": "%s"}],
                 "bookmarks": [{"text": "né", "moment": %d, "focus": 1, "camera": {"x": 1.5, "y": 2, "tileSize": 44},
                                "following": true, "overlays": ["tiers"], "tab": "Safety"}]}
                """.formatted(Fingerprint.of(GAME), GAME.action(0), GAME.end())
                                .replace("\n", "\r\n"));
        Notes notes = NotesFile.read(replay(), GAME, Assertions::fail);
        assertEquals(
                "a fork of ../old.replay at round 0: no change; a stand-in plays B",
                notes.fork().describe());
        assertEquals(
                List.of(new Bookmark(
                        "né", GAME.end(), 1, new Bookmark.View(1.5, 2, 44), true, List.of("tiers"), "Safety")),
                notes.bookmarks());
        assertEquals(
                Set.of(0), NotesFile.attach(replay(), GAME, Assertions::fail).overridden());
    }

    @Test
    void twoWindowsKeepEachOthersBookmarksAndTheReplayIsUntouched() throws IOException {
        NotesFile.save(replay(), GAME, Notes.NONE);
        assertFalse(Files.exists(NotesFile.beside(replay())));
        byte[] before = Files.readAllBytes(replay());
        NotesFile.update(replay(), GAME, notes -> notes.with(bookmark("late", GAME.end())));
        NotesFile.update(replay(), GAME, notes -> notes.with(bookmark("early", GAME.start())));
        assertEquals(
                List.of("early", "late"),
                NotesFile.read(replay(), GAME, Assertions::fail).bookmarks().stream()
                        .map(Bookmark::text)
                        .toList());
        Assertions.assertArrayEquals(before, Files.readAllBytes(replay()));
    }

    @Test
    void anotherGamesNotesAreNotUsedAndNotLost() throws IOException {
        NotesFile.update(replay(), GAME, notes -> notes.with(bookmark("precious", GAME.start())));
        Timeline other = GAMES.get(1);
        assertEquals(Notes.NONE, NotesFile.read(replay(), other, warnings::add));
        assertTrue(warnings.get(0).contains("another game"));
        NotesFile.update(replay(), other, notes -> notes.with(bookmark("second", other.start())));
        NotesFile.save(replay(), GAME, Notes.NONE);
        assertTrue(Files.readString(folder.resolve("game.notes.json.1")).contains("precious"));
        assertTrue(Files.readString(folder.resolve("game.notes.json.2")).contains("second"));
    }

    @Test
    void damagedOrNewerNotesAreReportedAndNeverWrittenOver() throws IOException {
        NotesFile.update(replay(), GAME, notes -> notes.with(bookmark("text", GAME.start())));
        Path file = NotesFile.beside(replay());
        String good = Files.readString(file);
        Map<String, String> faults = Map.of(
                good.substring(0, good.length() / 2),
                "damaged on line",
                good.replace("\"version\" : 1", "\"version\" : 2"),
                "have version 2",
                good.replace("\"focus\" : -1", "\"focus\" : 9999"),
                "not in the game",
                good.replace("\"text\" : \"text\"", "\"text\" : null"),
                "bookmarks/0/text",
                good.replace("\"overrides\" : [ ]", "\"overrides\" : null"),
                "damaged",
                "[]",
                "not Fathom's notes");
        for (Map.Entry<String, String> fault : faults.entrySet()) {
            Files.writeString(file, fault.getKey());
            warnings.clear();
            assertEquals(Notes.NONE, NotesFile.read(replay(), GAME, warnings::add));
            assertTrue(warnings.get(0).contains(fault.getValue()), warnings.get(0));
            assertThrows(InputException.class, () -> NotesFile.update(replay(), GAME, notes -> notes));
            assertEquals(fault.getKey(), Files.readString(file));
        }
    }

    @Test
    void aGameIsNotSavedWhereItsNotesWouldBeAnothersOrNobodys() throws IOException {
        Notes forked = Notes.NONE.from(new Origin("", 0, 0, "no change", List.of()));
        NotesFile.save(replay(), GAME, forked);
        Files.createDirectory(folder.resolve("tries"));
        for (String name : List.of("game", "game.replay.gz", "tries")) {
            assertThrows(InputException.class, () -> NotesFile.save(folder.resolve(name), GAMES.get(1), forked));
        }
        assertEquals(
                Set.of("game.replay", "game.notes.json", "tries"),
                Set.of(folder.toFile().list()));
        assertEquals(forked, NotesFile.read(replay(), GAME, Assertions::fail));
    }

    private Path replay() {
        return folder.resolve("game.replay");
    }

    private static Bookmark bookmark(String text, int moment) {
        return new Bookmark(text, moment, -1, null, false, List.of(), "Facts");
    }
}
