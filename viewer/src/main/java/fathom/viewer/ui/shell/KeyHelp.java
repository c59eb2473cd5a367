package fathom.viewer.ui.shell;

import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Shortcut;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** The pop-over that lists the keys and what the mouse does. */
final class KeyHelp {
    private static final String[][] MOUSE = {
        {"Click", "Pin a dragon, tile or portal"},
        {"Double-click", "Follow a dragon"},
        {"Right-click", "Let go"},
        {"Drag", "Pan round the torus"},
        {"Wheel", "Zoom; on the timeline, step"},
        {"Ctrl+Wheel", "Zoom the timeline"}
    };

    private KeyHelp() {}

    static PopOver create(List<String> styleSheets) {
        Map<String, GridPane> groups = new LinkedHashMap<>();
        for (Shortcut key : Shortcut.values()) {
            add(groups.computeIfAbsent(key.group(), title -> titled(new GridPane(), title)), key.keys(), key.meaning());
        }
        GridPane window = titled(groups.computeIfAbsent("Window", title -> new GridPane()), "Mouse");
        for (String[] gesture : MOUSE) {
            add(window, gesture[0], gesture[1]);
        }
        HBox columns = Controls.row(
                "key-help",
                new VBox(groups.get("Playback"), groups.get("Debugging")),
                new VBox(groups.get("Board"), groups.get("Mind")),
                new VBox(window));
        columns.setId("key-help");
        PopOver help = new PopOver(columns);
        // A pop-over's content is not styled from the window's root, where the colours are defined.
        help.getRoot().getStyleClass().add("root");
        help.getRoot().getStylesheets().addAll(styleSheets);
        help.setDetachable(false);
        help.setAnimated(false);
        help.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
        return help;
    }

    private static GridPane titled(GridPane grid, String title) {
        grid.getStyleClass().add("keys");
        grid.add(Controls.label(title, "title"), 0, grid.getRowCount(), 2, 1);
        return grid;
    }

    private static void add(GridPane grid, String keys, String meaning) {
        grid.addRow(grid.getRowCount(), Controls.label(keys, "key"), Controls.label(meaning));
    }
}
