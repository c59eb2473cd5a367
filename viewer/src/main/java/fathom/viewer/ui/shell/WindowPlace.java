package fathom.viewer.ui.shell;

import fathom.viewer.ui.common.Preferences;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Remembers the window's size, within what the screen now has room for. */
final class WindowPlace {
    private static final double NARROWEST = 960;
    private static final double LOWEST = 600;

    private static final double GTK_DEFAULT_SIDE = 200;

    private WindowPlace() {}

    /** Gives a stage its scene. */
    static Scene fill(Stage stage, Parent root, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), preferences.number("window.width", 1600, NARROWEST, 1e5));
        double height = Math.min(screen.getHeight(), preferences.number("window.height", 1000, LOWEST, 1e5));
        Scene scene = new Scene(root);
        stage.setWidth(width);
        stage.setHeight(height);
        // Under some window managers, JavaFX's first size is lost and the window arrives at GTK's default.
        scene.widthProperty().addListener((property, before, now) -> {
            if (now.doubleValue() > 0 && now.doubleValue() <= GTK_DEFAULT_SIDE) {
                Platform.runLater(() -> {
                    stage.setWidth(width);
                    stage.setHeight(height);
                });
            }
        });
        stage.setScene(scene);
        stage.setMaximized(preferences.flag("window.maximized", false));

        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            preferences.put("window.maximized", stage.isMaximized());
            if (!stage.isMaximized()) {
                preferences.put("window.width", Math.round(stage.getWidth()));
                preferences.put("window.height", Math.round(stage.getHeight()));
            }
        });
        return scene;
    }
}
