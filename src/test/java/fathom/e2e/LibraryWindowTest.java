package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Rules;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.library.Loss;
import fathom.viewer.analysis.library.Row;
import fathom.viewer.ui.shell.Desktop;
import fathom.viewer.ui.shell.LibraryPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LibraryWindowTest extends WindowRobot {
    @Test
    void aLostDownloadThatArrivesInAFolderOpensExactlyAndAtItsDecidingMoment() throws IOException {
        Path shelf = Files.createDirectory(folder.resolve("games"));
        Files.writeString(shelf.resolve("bad.replay"), "no game");
        interact(() -> window.open(shelf));
        awaitText("#library-status", "1 file");
        Timeline lost = LongStream.range(1, 40)
                .mapToObj(seed -> play("tidepool", seed, "hunter", "hunter", Rules.ROUNDS))
                .filter(game -> "B".equals(String.valueOf(game.result().winner())))
                .findFirst()
                .orElseThrow();

        ReplayWriter.write(Rewrites.download(lost), shelf.resolve("81234.replay"));
        awaitText("#library-status", "2 files");
        clickOn("#library-filter").write("loss");
        awaitText("#library-status", "1 of 2 files");
        Row row = Desktop.ask(
                () -> ((LibraryPage) window.pages().get(0)).model().rows().get(0));
        clickOn("81234.replay").type(KeyCode.ENTER);

        await(() -> window.pages().size() == 2);
        awaitText("#own-team", "You are A");
        Loss loss = row.loss();
        assertEquals(loss.moment(), Desktop.ask(() -> game().moment()));
        assertTrue(Desktop.ask(() -> game().timeline().timetable().isKnown()));
    }
}
