package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.replay.ReplayReader;
import fathom.engine.timeline.Timeline;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.board.BoardView;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.live.GameSpec;
import fathom.viewer.ui.live.LiveGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;

class WindowTest extends WindowRobot {
    private static final Timeline GAME = LongStream.range(1, 40)
            .mapToObj(seed -> play("lagoon", seed, "builtin:fast", "builtin:fast", 100))
            .filter(game -> game.rounds() == 100 && game.turnOf(12, 1) != Timeline.NONE)
            .findFirst()
            .orElseThrow();

    @Test
    void playsStepsSeeksAndInspects() {
        open(GAME);
        assertEquals("before play", text("#moment"));
        clickOn("#play");
        await(() -> game().position().board().round() >= 2);
        type(KeyCode.SPACE, KeyCode.HOME, KeyCode.RIGHT, KeyCode.RIGHT);
        awaitText("#round", "ROUND 1");
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        clickOn("#step-back");
        awaitText("#round", "ROUND 10");

        clickOn(tile(GAME.at(GAME.roundEnd(10)).board().dragon(1).head()));
        awaitText("#inspected", "Queen #1, team .");
        type(KeyCode.DOWN);
        awaitText("#moment", "before #1 moves");
        clickOn("#raw-block");
        await(() -> lookup("#block")
                .tryQueryAs(TextArea.class)
                .filter(area -> area.getText().startsWith("ROUND 11\n"))
                .isPresent());
        clickOn("#raw-block").clickOn("at the start");
        awaitText("#moment", "before play");

        moveTo(across("#timeline", 0.5));
        awaitText("#reading", "Round 4\\d .*dragons.*");
        clickOn(across("#timeline", 0.5));
        awaitText("#round", "ROUND 4\\d");
        drag(across("#timeline", 0.5)).dropTo(across("#timeline", 0.995));
        awaitText("#round", "ROUND 99");
    }

    @Test
    void theKeysWorkTheBoardAndAreRemembered() {
        open(GAME);
        BoardView board = lookup("#board").queryAs(BoardView.class);
        double width = board.getWidth();
        type(KeyCode.V, KeyCode.T, KeyCode.EQUALS, KeyCode.F);
        await(() -> board.getWidth() == 1280);
        assertTrue(game().overlays().contains(Overlay.VIEW)
                && preferences.list("overlays").contains("view"));
        assertEquals(Theme.LIGHT.name(), preferences.text("theme", ""));
        assertEquals("2x", text("#speed"));
        moveTo("#board").scroll(3, VerticalDirection.UP);
        await(() -> !board.model().isFitted());
        assertEquals(1280, board.model().camera().width());
        type(KeyCode.ESCAPE, KeyCode.ESCAPE);
        await(() -> board.model().isFitted() && board.getWidth() == width);
        write("?");
        await(() -> lookup("#key-help").tryQuery().isPresent());
        type(KeyCode.ESCAPE);
    }

    @Test
    void searchesAndCopiesTheLog() {
        open(GAME);
        push(KeyCode.SHORTCUT, KeyCode.F);
        write("splits off").type(KeyCode.ENTER);
        awaitText("#log-status", "1 of \\d+");
        assertFalse(
                game().overlays().contains(Overlay.VIEW) || !game().overlays().contains(Overlay.SONAR),
                "typing is not a shortcut");
        clickOn("#log-copy");
        await(() -> String.valueOf(Clipboard.getSystemClipboard().getString()).matches("r\\d+\t. #\\d+ splits off.*"));
    }

    @Test
    void aBadFileKeepsTheOpenGame() throws IOException {
        open(GAME);
        Path bad = Files.writeString(folder.resolve("page.replay"), "<html>Not found</html>");
        interact(() -> window.open(bad));
        NotificationPane messages = lookup("#messages").queryAs(NotificationPane.class);
        await(messages::isShowing);
        assertTrue(
                messages.getText().contains("page.replay")
                        && messages.getText().lines().count() == 1,
                messages.getText());
        type(KeyCode.END);
        awaitText("#round", "ROUND 99");
        open(GAME);
        assertEquals("ROUND 0", text("#round"));
        push(KeyCode.SHORTCUT, KeyCode.W);
        awaitText("#round", "ROUND 99");
    }

    @Test
    void aSlowFileShowsItsProgressAndCanBeCancelled() {
        AtomicBoolean interrupted = new AtomicBoolean();
        interact(() -> window.open(
                folder.resolve("slow.replay"),
                progress -> {
                    progress.accept(0.5);
                    while (!Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                    }
                    interrupted.set(true);
                    return GAME;
                },
                page -> {}));
        await(() -> lookup(".opener").query().isVisible());
        assertEquals(
                0.5, lookup(".opener .progress-bar").queryAs(ProgressBar.class).getProgress());
        clickOn("#cancel-open");
        await(() -> interrupted.get() && !lookup(".opener").query().isVisible());
        assertEquals(0, window.pages().size());
    }

    @Test
    void anErrorIsNotHiddenByWhatFollowsIt() {
        NotificationPane messages = lookup("#messages").queryAs(NotificationPane.class);
        interact(
                () -> Stream.of("one.replay", "two.replay").map(folder::resolve).forEach(window::open));
        await(() -> String.valueOf(messages.getText()).contains("two.replay"));
        window.services().report().accept("Saved");
        await(() -> messages.getText().matches(".*one.replay.*\n.*two.replay.*\nSaved"));
        interact(messages::hide);
        window.services().report().accept("Saved");
        await(() -> messages.getText().equals("Saved"));
    }

    @Test
    void aStepBeforeThePanesAreDrawnIsNotLost() {
        LiveGame live = LiveGame.open(
                new GameSpec("tidepool", "builtin:fast", "builtin:fast", 1, true),
                window.services().workers(),
                warning -> {});
        // A hidden window draws nothing, as a slow one has not yet.
        interact(window.stage()::hide);
        interact(() -> window.show(live).press(Shortcut.FORWARD));
        await(() -> game().timeline().rounds() == 1
                && game().moment() == game().timeline().end());
        interact(live::close);
    }

    @Test
    void aNewGameIsPlayedSavedAndNeverDroppedUnasked() {
        clickOn("#new-game").clickOn("#seed").write("seven").clickOn("#start");
        awaitText("#problem", ".*seven.*");
        clickOn("#seed").push(KeyCode.SHORTCUT, KeyCode.A).write("7").clickOn("#start");
        await(() -> window.pages().size() == 1 && game().position().board().round() >= 1);
        moveTo("#round").push(KeyCode.SHORTCUT, KeyCode.W);
        await(() -> lookup("Discard").tryQuery().isPresent());
        clickOn("Cancel");
        assertEquals(1, window.pages().size());

        Path saved = folder.resolve("live.replay");
        interact(() -> page().saveTo(saved, () -> {}));
        interact(() -> page().savePictureTo(folder.resolve("board.png")));
        await(() -> Files.exists(saved) && Files.exists(folder.resolve("board.png")));
        assertEquals(7, ReplayReader.timeline(saved, done -> {}).header().seed().orElseThrow());
    }

    @Test
    void anArenaFillsItsTableAndARowOpensTheGame() {
        clickOn("#arena")
                .clickOn("#arena-maps")
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .write("tidepool");
        clickOn("#arena-games").write("2").clickOn("#arena-start");
        awaitText("#arena-count", "2 of 2 games.*");
        awaitText("#arena-start", "Start");
        await(() -> from(lookup("#arena-results").<Node>query())
                .lookup("0")
                .tryQuery()
                .isPresent());
        // Enter, because on a busy machine the robot's two clicks can fall too far apart to be a double click.
        clickOn(from(lookup("#arena-results").<Node>query()).lookup("0").<Node>query())
                .type(KeyCode.ENTER);
        await(() -> window.pages().size() == 2);
        assertEquals("builtin:fast", game().timeline().header().botA());
        assertTrue(game().timeline().result().terminated());
    }

    @Test
    void noControlIsClippedAtTheSmallestSize() {
        open(GAME);
        type(KeyCode.Q);
        for (Node control : lookup(".tool").queryAll()) {
            Bounds bounds = control.localToScene(control.getLayoutBounds());
            assertTrue(!control.isVisible() || (bounds.getMaxX() <= 1280 && bounds.getMaxY() <= 720), control.getId());
        }
        assertTrue(lookup("#save-picture").tryQuery().isPresent(), "the bar under the board overflows");
    }
}
