package fathom.viewer.ui.shell;

import fathom.viewer.ui.common.Preferences;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Remembers the window's size, within what the screen now has room for. */
final class WindowPlace {
    private static final double NARROWEST = 900;
    private static final double LOWEST = 560;

    private WindowPlace() {}

    static void restore(Stage stage, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(NARROWEST, screen.getWidth()));
        stage.setMinHeight(Math.min(LOWEST, screen.getHeight()));
        stage.setWidth(Math.min(screen.getWidth(), preferences.number("window.width", 1600, NARROWEST, 1e5)));
        stage.setHeight(Math.min(screen.getHeight(), preferences.number("window.height", 1000, LOWEST, 1e5)));
        stage.setMaximized(preferences.flag("window.maximized", false));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            preferences.put("window.maximized", stage.isMaximized());
            if (!stage.isMaximized()) {
                preferences.put("window.width", Math.round(stage.getWidth()));
                preferences.put("window.height", Math.round(stage.getHeight()));
            }
        });
    }
}
