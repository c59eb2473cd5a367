package fathom.e2e;

import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.map.Maps;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import fathom.viewer.ui.board.BoardView;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.shell.Desktop;
import fathom.viewer.ui.shell.GamePage;
import fathom.viewer.ui.shell.MainWindow;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The real window at its smallest supported size, with what tests need to click on it and read it. */
abstract class WindowRobot extends ApplicationTest {
    @TempDir
    Path folder;

    MainWindow window;
    Preferences preferences;

    @Override
    public void start(Stage unused) {
        preferences = new Preferences(folder.resolve("settings.json"));
        preferences.put("window.width", 1280);
        preferences.put("window.height", 720);
        window = new MainWindow(new Stage(), preferences);
        window.stage().show();
        window.stage().requestFocus();
    }

    @AfterEach
    void closeWindow() {
        interact(window.stage()::hide);
    }

    static Timeline play(String map, long seed, String botA, String botB, int rounds) {
        try (Match match = new Match(
                Maps.load(map, warning -> {}), seed, Players.open(botA), Players.open(botB), DebugSwitches.ALL)) {
            boolean more = true;
            while (more && !(match.game().isRoundOver() && match.game().board().round() == rounds - 1)) {
                more = match.playTurn();
            }
            return match.timeline();
        }
    }

    void open(Timeline timeline) {
        Path file = folder.resolve("game " + window.pages().size() + ".replay");
        ReplayWriter.write(timeline.replay(), file);
        int pages = window.pages().size();
        interact(() -> window.open(file));
        await(() ->
                window.pages().size() > pages && page().screen().panesDrawn().isDone());
        // With no window manager, keys go to the window under the pointer.
        moveTo("#round");
    }

    GamePage page() {
        return (GamePage) window.pages().get(window.pages().size() - 1);
    }

    GameModel game() {
        return page().screen().game();
    }

    String text(String query) {
        return lookup(query).tryQueryAs(Labeled.class).map(Labeled::getText).orElse("");
    }

    void awaitText(String query, String pattern) {
        try {
            await(() -> text(query).matches(pattern));
        } catch (AssertionError e) {
            throw new AssertionError(query + " reads '" + text(query) + "', not " + pattern, e);
        }
    }

    void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> Desktop.ask(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("the window never got there", e);
        }
    }

    /** The middle of a tile, on the screen. */
    Point2D tile(int tile) {
        return Desktop.ask(() -> {
            BoardView board = lookup("#board").queryAs(BoardView.class);
            var camera = board.model().camera();
            double x = camera.torus().x(tile) + 0.5 - camera.worldX(0);
            double y = camera.torus().y(tile) + 0.5 - camera.worldY(0);
            return board.localToScreen(x * camera.scale(), y * camera.scale());
        });
    }

    Point2D across(String query, double fraction) {
        Node node = lookup(query).query();
        return node.localToScreen(node.getLayoutBounds().getWidth() * fraction, 10);
    }
}
