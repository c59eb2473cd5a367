package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.fork.Trial;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.fork.Composer;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.MindModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ComposerTest {
    private static final Boards BOARD = Boards.parse("""
            . . . . . . . . . .
            a a a a A . . B b .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            """);

    private final Timeline timeline = Games.scripted(BOARD.map(), "MOVE N", "MOVE S");
    private final GameModel game = Games.model(timeline);
    private final MindModel mind = new MindModel(game, Workers.INLINE);
    private final List<Action> played = new ArrayList<>();
    private final Composer composer = new Composer(
            game, new Playback(game, LiveEdge.NONE), mind, Workers.INLINE, () -> played.add(this.composer.draft()));

    @BeforeEach
    void takeOver() {
        mind.explainWith(Team.A, "");
        composer.takeOver();
    }

    @Test
    void keysDrawAMoveAndShowItsCostAndItsFatalStep() {
        assertEquals(0, composer.turn());
        assertEquals("free; length stays 5", press(KeyCode.DOWN, KeyCode.RIGHT).cost());
        assertEquals("1 paid step; length 5 to 4", press(KeyCode.RIGHT).cost());
        assertEquals(
                "step 4 hits its own body at (5,2)",
                press(KeyCode.LEFT).landing().death().why());
        assertTrue(mind.lens().sketch().fatal());
        assertEquals("MOVE SEE", press(KeyCode.BACK_SPACE).landing().action().toString());
        assertEquals(
                "it keeps 2 of 5 segments, and stays where it is",
                press(KeyCode.DIGIT3).cost());
        composer.press(KeyCode.ENTER);
        assertEquals(List.of(new Action.Split(3)), played);
        assertFalse(composer.press(KeyCode.T));
    }

    @Test
    void pointingFindsTheWayAndASecondClickPlaysIt() {
        composer.hover(BOARD.tile(7, 1));
        assertEquals(
                "step 3 hits the head of dragon 1 at (7,1), and both die",
                composer.trial().orElseThrow().landing().death().why());
        composer.hover(BOARD.tile(1, 1));
        assertEquals(
                new Action.Split(2), composer.trial().orElseThrow().landing().action());
        assertNull(composer.draft());
        composer.click(BOARD.tile(6, 1));
        assertEquals(List.of(), played);
        composer.click(BOARD.tile(6, 1));
        assertEquals("[MOVE EE]", played.toString());
    }

    @Test
    void aDraftBelongsToOneTurn() {
        press(KeyCode.DOWN);
        game.seek(timeline.turnStart(1));
        assertNull(composer.draft());
        assertNull(mind.lens().sketch());
        assertNull(game.hand());
        composer.takeOver();
        assertTrue(composer.isInHand());
        game.go(Link.dragon(1));
        assertNull(game.hand());
    }

    private Trial press(KeyCode... keys) {
        Arrays.stream(keys).forEach(key -> assertTrue(game.hand().press(key)));
        return composer.trial().orElseThrow();
    }
}
