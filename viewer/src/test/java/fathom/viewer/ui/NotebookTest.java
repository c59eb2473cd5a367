package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.notes.Bookmark;
import fathom.viewer.analysis.notes.NotesFile;
import fathom.viewer.analysis.notes.ViewLine;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.notes.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotebookTest {
    private static final Timeline GAME = Games.random(1).get(0);

    private final List<Throwable> failures = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aNoteWaitsForItsGameToBeSavedAndIsThenWrittenAtOnce() {
        Notebook notebook = notebook();
        notebook.change(notes -> notes.with(bookmark("first", GAME.start(), -1)));
        assertTrue(notebook.isUnsaved());
        Path file = folder.resolve("game.replay");
        notebook.save(file, null, () -> {});
        notebook.change(notes -> notes.with(bookmark("second", GAME.end(), -1)));
        assertFalse(notebook.isUnsaved());
        assertEquals(notebook.notes(), NotesFile.read(file, GAME, Assertions::fail));
        assertEquals(2, notebook.notes().bookmarks().size());
    }

    @Test
    void aNoteThatCannotBeWrittenIsKeptAndCanBeSavedElsewhere() throws IOException {
        Path file = folder.resolve("game.replay");
        Notebook notebook = notebook();
        notebook.read(file);
        Files.createDirectory(NotesFile.beside(file));
        notebook.change(notes -> notes.with(bookmark("kept", GAME.start(), -1)));
        assertTrue(failures.get(0) instanceof InputException);
        assertTrue(notebook.isUnsaved());
        Path elsewhere = folder.resolve("elsewhere.replay");
        notebook.save(elsewhere, null, () -> {});
        assertEquals(
                "kept",
                NotesFile.read(elsewhere, GAME, Assertions::fail)
                        .bookmarks()
                        .get(0)
                        .text());
        assertFalse(notebook.isUnsaved());
    }

    @Test
    void theCommandNamesTheMomentAndQuotesItsWords() {
        Path file = Path.of("/games/it's $(here).replay");
        int turn = GAME.turnOf(3, 0);
        String start = "fathom view '/games/it'\\''s $(here).replay' ";
        String end = " --tab safety --overlay 'tiers,layer:strict margin'";
        assertEquals(
                start + "--round 3 --dragon 0" + end,
                ViewLine.of(file, GAME, bookmark("", GAME.turnStart(turn), 0), List.of()));
        assertEquals(start + "--round 3" + end, ViewLine.of(file, GAME, bookmark("", GAME.roundEnd(3), -1), List.of()));
        assertEquals(
                start + "--event " + GAME.roundEnd(3) + " --dragon 0 --bot x" + end,
                ViewLine.of(file, GAME, bookmark("", GAME.roundEnd(3), 0), List.of("--bot", "x")));
    }

    private Notebook notebook() {
        Services services = new Services(
                new Preferences(folder.resolve("settings.json")),
                new SimpleObjectProperty<>(Theme.DARK),
                Workers.INLINE,
                news -> {},
                failures::add);
        return new Notebook(Games.model(GAME), services);
    }

    private static Bookmark bookmark(String text, int moment, int focus) {
        return new Bookmark(
                text, moment, focus, null, false, List.of("minimap", "tiers", "layer:strict margin"), "Safety");
    }
}
