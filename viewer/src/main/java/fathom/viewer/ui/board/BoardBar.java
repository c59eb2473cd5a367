package fathom.viewer.ui.board;

import fathom.engine.rules.Board;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.game.GameModel;
import java.util.HashSet;
import java.util.Set;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The switches under the board: overlays on the left, the camera on the right. */
public final class BoardBar extends ToolBar {
    public static final String OVERLAYS = "overlays";

    private static final double ZOOM_STEP = 1.4;

    private final GameModel game;
    private final Preferences preferences;

    public BoardBar(
            GameModel game, BoardView board, Preferences preferences, Runnable fullBoard, Runnable savePicture) {
        this.game = game;
        this.preferences = preferences;
        getStyleClass().add("board-bar");
        BoardModel camera = board.model();
        ToggleButton follow =
                Controls.toggle("follow", MaterialDesignC.CROSSHAIRS_GPS, "Follow the focused dragon (C)");
        follow.selectedProperty().bindBidirectional(game.followingProperty());
        game.followingProperty().addListener((property, before, now) -> {
            if (now && game.focus() == Board.NOBODY) {
                game.focusQueen();
            }
        });
        getItems()
                .addAll(
                        overlay(Overlay.SONAR, "Sonar", "Sonar rays, with their values and what they hit (S)"),
                        overlay(Overlay.INDICATOR, "Indicator", "The bot's INDICATOR text (I)"),
                        overlay(Overlay.DOT, "Dot", "The bot's DOT marks (D)"),
                        overlay(Overlay.LINE, "Line", "The bot's LINE marks (L)"),
                        overlay(
                                Overlay.ALL,
                                "All dragons",
                                "Show these for every dragon, not only the focused one (A)"),
                        overlay(Overlay.VIEW, "View", "The focused dragon's 7x7 view, with fog outside it (V)"),
                        Controls.spring(),
                        follow,
                        bound(
                                Overlay.MINIMAP,
                                Controls.toggle("minimap", MaterialDesignM.MAP_OUTLINE, "Minimap, when zoomed in (M)")),
                        Controls.button(
                                "zoom-out",
                                MaterialDesignM.MAGNIFY_MINUS_OUTLINE,
                                "Zoom out",
                                () -> board.moveCamera(() -> camera.zoom(1 / ZOOM_STEP))),
                        Controls.button(
                                "zoom-in",
                                MaterialDesignM.MAGNIFY_PLUS_OUTLINE,
                                "Zoom in",
                                () -> board.moveCamera(() -> camera.zoom(ZOOM_STEP))),
                        Controls.button(
                                "fit",
                                MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                                "Fit the board (Esc)",
                                () -> board.moveCamera(camera::fit)),
                        Controls.button("full-board", MaterialDesignF.FULLSCREEN, "Full board (F)", fullBoard),
                        Controls.button(
                                "save-picture",
                                MaterialDesignC.CAMERA_OUTLINE,
                                "Save the board as a PNG",
                                savePicture));
    }

    /** Switches an overlay, and remembers that for the next game. */
    public static void toggle(Overlay overlay, GameModel game, Preferences preferences) {
        game.toggle(overlay);
        // Only this switch is remembered, since an inspector's tab may have thrown others for the moment.
        Set<Overlay> kept = new HashSet<>(preferences.choices(OVERLAYS, Overlay.class, Overlay.DEFAULTS));
        kept.removeIf(
                other -> other == overlay || (Overlay.WORLDS.contains(overlay) && Overlay.WORLDS.contains(other)));
        if (game.overlays().contains(overlay) && !Overlay.PASSING.contains(overlay)) {
            kept.add(overlay);
        }
        preferences.putAll(OVERLAYS, kept);
        if (Overlay.WORLDS.contains(overlay) && game.overlays().contains(overlay) && game.focus() == Board.NOBODY) {
            game.focusQueen();
        }
    }

    private ToggleButton overlay(Overlay overlay, String text, String tip) {
        return bound(overlay, Controls.toggle("overlay-" + overlay, text, tip));
    }

    private ToggleButton bound(Overlay overlay, ToggleButton button) {
        button.setOnAction(event -> toggle(overlay, game, preferences));
        game.overlaysProperty().subscribe(shown -> button.setSelected(shown.contains(overlay)));
        return button;
    }
}
