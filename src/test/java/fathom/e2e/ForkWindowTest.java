package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.threat.Moves;
import fathom.viewer.paint.Camera;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.board.BoardView;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.shell.Desktop;
import fathom.viewer.ui.shell.GamePage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ForkWindowTest extends WindowRobot {
    @Test
    void aPastTurnPlayedByHandBecomesAForkThatReopensAsOne() {
        Timeline original = play("lagoon", 1, "builtin:fast", "builtin:fast", 12);
        open(original);
        GamePage parent = page();
        int turn = original.turnOf(6, 0);
        Board board = original.at(original.turnStart(turn)).board();
        Moves.Option other = Moves.of(board, 0).options().stream()
                .filter(option -> option.action() instanceof Action.Move
                        && !option.action().equals(original.action(turn)))
                .findFirst()
                .orElseThrow();
        interact(() -> game().go(Link.dragonAt(0, original.turnStart(turn))));
        type(KeyCode.P);
        awaitText("#take-over", "Take over");
        moveTo(tile(other.tile()));
        awaitText("#fork-preview", "(?s)" + other.action() + ": free.*");
        clickOn(tile(other.tile()));
        await(() -> lookup("#fork-action")
                .queryAs(TextField.class)
                .getText()
                .equals(other.action().toString()));
        type(KeyCode.ENTER);

        await(() -> !page().equals(parent) && game().hand() != null);
        awaitText("#fork-chip", "fork at round 6");
        assertEquals(
                "ROUND 7, before #0 moves",
                Caption.of(game().timeline(), game().moment()).toString());
        assertEquals(other.action(), game().timeline().action(turn));
        assertEquals(original.action(turn), parent.screen().game().timeline().action(turn));

        Path saved = folder.resolve("fork.replay");
        interact(() -> page().saveTo(saved, () -> {}));
        await(() -> page().file().isPresent());
        interact(() -> window.open(saved));
        await(() -> window.pages().size() == 3 && page().screen().panesDrawn().isDone());
        awaitText("#fork-chip", "fork at round 6");
        assertEquals(Set.of(turn), game().timeline().overridden());
        clickOn("#fork-chip");
        await(() -> lookup("#fork-compare").tryQuery().isPresent());
        clickOn("#fork-compare");
        await(() -> lookup("#parent-board").tryQuery().isPresent());
        assertEquals(
                original.turns(), game().comparedProperty().get().orElseThrow().turns());
    }

    @Test
    void enterPlaysWhatTheFieldSaysAndAFatalMoveIsShown() {
        Timeline original = play("lagoon", 1, "builtin:fast", "builtin:fast", 3);
        open(original);
        GamePage parent = page();
        type(KeyCode.Q, KeyCode.DOWN, KeyCode.P);
        awaitText("#take-over", "Take over");
        int moment = game().moment();
        clickOn("#fork-action").write("x").type(KeyCode.ENTER);
        assertEquals(moment, game().moment());

        TextField field = lookup("#fork-action").queryAs(TextField.class);
        interact(() -> field.setText("MOVE N"));
        interact(() -> game().seek(original.turnStart(original.turnOf(2, game().focus()))));
        assertEquals("", field.getText());

        interact(() -> field.setText("SUICIDE"));
        type(KeyCode.ENTER);
        await(() -> !page().equals(parent) && !game().position().board().isAlive(game().focus()));
        assertNull(game().hand());

        push(KeyCode.SHORTCUT, KeyCode.TAB);
        Desktop.ask(() -> {
                    CompletableFuture<Void> drawn = new CompletableFuture<>();
                    Drawn.whenOnScreen(window.stage().getScene(), () -> drawn.complete(null));
                    return drawn;
                })
                .join();
        assertEquals(1, from(parent.screen()).lookup("#rail-fork").queryAll().size());
    }

    @Test
    void aNoteBringsBackItsMomentFocusCameraAndOverlays() {
        Timeline timeline = play("lagoon", 1, "builtin:fast", "builtin:fast", 12);
        open(timeline);
        type(KeyCode.Q, KeyCode.DOWN, KeyCode.DOWN, KeyCode.V, KeyCode.C);
        await(() -> !page().screen().isThinking());
        int moment = game().moment();
        Set<Overlay> overlays = game().overlays();
        Camera camera = camera();
        push(KeyCode.SHORTCUT, KeyCode.B).write("odd").type(KeyCode.ENTER);
        await(() -> Files.exists(folder.resolve("game 0.notes.json")));

        type(KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.V, KeyCode.S, KeyCode.END);
        assertNotEquals(overlays, game().overlays());
        assertEquals(Board.NOBODY, game().focus());
        clickOn("odd");
        assertEquals(List.of(moment, 0, overlays), List.of(game().moment(), game().focus(), game().overlays()));
        assertEquals(
                List.of(camera.x(), camera.y(), camera.scale()), List.of(camera().x(), camera().y(), camera().scale()));

        clickOn("#note-edit").push(KeyCode.SHORTCUT, KeyCode.B).write("new").type(KeyCode.ENTER);
        await(() ->
                lookup("new").tryQuery().isPresent() && lookup("odd").tryQuery().isPresent());
    }

    @Test
    void closingAGameAsksAboutEditedWeights() {
        open(play("lagoon", 1, "builtin:fast", "builtin:fast", 4));
        type(KeyCode.Q, KeyCode.DOWN).clickOn("#rail-edit");
        await(() -> lookup(".list-cell .text-field").tryQuery().isPresent());
        TextField value = lookup(".list-cell .text-field").queryAs(TextField.class);
        double edited = Double.parseDouble(value.getText()) + 1;
        clickOn(value).push(KeyCode.SHORTCUT, KeyCode.A).write("" + edited).type(KeyCode.ENTER);
        await(() -> !lookup("#save-weights").query().isDisabled());
        push(KeyCode.SHORTCUT, KeyCode.W);
        await(() -> lookup("The edited weights have not been saved.").tryQuery().isPresent());
        assertEquals(1, window.pages().size());
        clickOn("Discard");
        await(() -> window.pages().isEmpty());
    }

    @Test
    void recordedTracesAreNotTakenForTheBotThatPlaysAFork() {
        open(play("lagoon", 1, "hunter", "builtin:fast", 4));
        interact(() -> page().screen()
                .mind()
                .explainWith(Team.A, folder.resolve("game.replay.traces").toString()));
        clickOn("#rail-fork");
        assertEquals("stand-in", lookup("#fork-bot-A").queryComboBox().getPromptText());
    }

    private Camera camera() {
        return lookup("#board").queryAs(BoardView.class).model().camera();
    }
}
