package fathom.viewer.ui.live;

import fathom.viewer.ui.common.Controls;
import java.io.File;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Names a map or a bot: from a list, by typing, or as a file. */
public final class Chooser extends HBox {
    private final ComboBox<String> box;

    public Chooser(String id, String what, List<String> known, String initial) {
        box = Controls.described(
                new ComboBox<>(FXCollections.observableArrayList(known)), id, "A name or a path: " + what);
        box.setEditable(true);
        box.setValue(initial);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setVisibleRowCount(14);
        setHgrow(box, Priority.ALWAYS);
        getStyleClass().add("filters");
        getChildren()
                .addAll(
                        box,
                        Controls.button(
                                id + "-browse",
                                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                                "Choose a file: " + what,
                                this::browse));
    }

    public String value() {
        return box.getEditor().getText().strip();
    }

    /** Shows what an empty field stands for. */
    public void suggest(String usual) {
        box.setPromptText(usual);
    }

    private void browse() {
        File file = new FileChooser().showOpenDialog(getScene().getWindow());
        if (file != null) {
            box.setValue(file.getPath());
        }
    }
}
