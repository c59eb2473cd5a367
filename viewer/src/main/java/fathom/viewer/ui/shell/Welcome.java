package fathom.viewer.ui.shell;

import fathom.viewer.ui.common.Controls;
import java.io.File;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** What the window shows when no game is open. */
final class Welcome extends VBox {
    private static final int MOST_LISTED = 6;

    private final VBox recent = new VBox();
    private final Consumer<String> openRecent;

    Welcome(Runnable open, Runnable newGame, Consumer<String> openRecent) {
        this.openRecent = openRecent;
        getStyleClass().add("welcome");
        recent.getStyleClass().add("recent");
        getChildren()
                .addAll(
                        Controls.label("Fathom", "brand"),
                        Controls.label("Drop a replay here, or", "muted"),
                        Controls.row(
                                "choices",
                                Controls.button(
                                        "welcome-open",
                                        MaterialDesignF.FOLDER_OPEN_OUTLINE,
                                        "Open a replay",
                                        "Open a replay (Ctrl+O)",
                                        open),
                                Controls.button(
                                        "welcome-new",
                                        MaterialDesignP.PLUS,
                                        "Play a new game",
                                        "New game (Ctrl+N)",
                                        newGame)),
                        recent);
    }

    void list(List<String> files) {
        recent.getChildren().clear();
        for (String file : files.subList(0, Math.min(files.size(), MOST_LISTED))) {
            Hyperlink link = new Hyperlink(new File(file).getName());
            link.setOnAction(event -> openRecent.accept(file));
            recent.getChildren().add(link);
        }
    }
}
