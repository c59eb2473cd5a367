package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.testing.Boards;
import fathom.viewer.Games;
import fathom.viewer.paint.Box;
import fathom.viewer.paint.Camera;
import fathom.viewer.paint.Minimap;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.board.BoardModel;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import org.junit.jupiter.api.Test;

class BoardModelTest {
    // Fitted to 520 pixels, a tile is 20 and tile (0,0) begins at 60.
    private final GameModel game =
            Games.model(Games.scripted(Boards.parse("""
            a a A .4. . .
            . . . . .4. .
            b b B . . . .
            """).size(20, 20).map(), "MOVE S"));
    private final BoardModel board = new BoardModel(game);

    @Test
    void picksDragonsPortalsAndTilesInTheBoardAndItsMargin() {
        aim();
        assertEquals(new Subject.Dragon(0), board.pick(70, 70));
        assertEquals(new Subject.Dragon(1), board.pick(470, 110));
        assertEquals(new Subject.Portal(2 * 4 + 1), board.pick(138, 70));
        assertEquals(new Subject.Portal(2 * 4 + 1), board.pick(142, 70));
        assertEquals(new Subject.Tile(399), board.pick(50, 50));
        assertNull(board.pick(-5, 50));
    }

    @Test
    void zoomKeepsWhatIsUnderThePointer() {
        aim();
        for (int notch = 0; notch < 12; notch++) {
            board.zoom(1.2, 110, 110);
            aim();
            assertEquals(new Subject.Dragon(1), board.pick(110, 110));
        }
        assertEquals(120, board.camera().scale());
    }

    @Test
    void panningAWholeBoardComesRoundAgain() {
        aim();
        board.pan(-7 * 400, 3 * 400);
        assertEquals(new Subject.Dragon(0), board.pick(70, 70));
        board.pan(20, 0);
        assertEquals(new Subject.Tile(19), board.pick(70, 70));
        board.fit();
        aim();
        assertEquals(new Subject.Dragon(0), board.pick(70, 70));
    }

    @Test
    void followsTheFocusedHeadUntilPanned() {
        aim();
        game.focusQueen();
        game.followingProperty().set(true);
        board.startFollowing();
        game.seek(game.timeline().turnEnd(0));
        assertEquals(1.5, aim().y());
        board.pan(1, 1);
        assertEquals(false, game.followingProperty().get());
    }

    @Test
    void theMinimapAppearsWhenZoomedAndMovesTheCamera() {
        assertNull(Minimap.place(aim(), game.overlays()));
        board.zoom(3);
        Box minimap = Minimap.place(aim(), game.overlays());
        assertTrue(board.jumpByMinimap(minimap.left() + minimap.width() / 4.0, minimap.top()));
        assertEquals(5, aim().x(), 0.01);
    }

    private Camera aim() {
        return board.aim(new Playback(game, LiveEdge.NONE).frame(), 520, 520, 1);
    }
}
