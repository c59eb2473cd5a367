package fathom.viewer.ui.edit;

import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.mind.Change;
import fathom.viewer.ui.common.Controls;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The differing turns, each with the term that moved most. Choosing one goes to it. */
final class DiffView extends BorderPane {
    private final DiffModel model;
    private final Label status = Controls.label("", "muted");
    private final ProgressBar progress = new ProgressBar();
    private final ListView<Change> list = new ListView<>();
    private final Button stop;
    private final Button restart;

    DiffView(DiffModel model) {
        this.model = model;
        stop = Controls.button("stop-diff", MaterialDesignS.STOP, "Stop comparing", model::stop);
        restart = Controls.button("restart-diff", MaterialDesignR.REFRESH, "Compare the whole game again", () -> {
            model.restart();
            refresh();
        });
        status.setId("diff-status");
        status.setWrapText(true);
        status.setMinHeight(USE_PREF_SIZE);
        status.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(status, Priority.ALWAYS);
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.getStyleClass().add("small");
        list.setId("differences");
        list.getStyleClass().add("plain-list");
        list.setCellFactory(view -> new ChangeCell());
        list.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (now != null) {
                model.open(now);
            }
        });
        setTop(new VBox(Controls.row("filters", status, stop, restart), progress));
        setCenter(list);
    }

    void refresh() {
        List<Change> changes = model.changes();
        int had = list.getItems().size();
        // Only adding to it keeps the user's place while results stream in.
        if (had > changes.size()
                || (had > 0 && !changes.get(had - 1).equals(list.getItems().get(had - 1)))) {
            list.getItems().clear();
        }
        list.getItems().addAll(changes.subList(list.getItems().size(), changes.size()));
        status.setText(SafeText.escape(model.status()));
        progress.setProgress(model.progress());
        progress.setVisible(model.isRunning());
        Controls.show(stop, model.isRunning());
        Controls.show(restart, !model.isRunning());
    }

    private static final class ChangeCell extends ListCell<Change> {
        private final Label what = new Label();
        private final Label why = Controls.label("", "muted");
        private final VBox lines = new VBox(what, why);

        ChangeCell() {
            setPrefWidth(0);
            lines.getStyleClass().add("change");
        }

        @Override
        protected void updateItem(@Nullable Change change, boolean empty) {
            super.updateItem(change, empty);
            setGraphic(change == null ? null : lines);
            if (change != null) {
                what.setText("r" + change.round() + " #" + change.dragon() + "  " + change.before() + " → "
                        + change.after());
                why.setText(change.moved().stream()
                        .findFirst()
                        .map(moved -> SafeText.escape(moved.toString().replace(" -> ", " → ")))
                        .orElse("no traced term moved"));
            }
        }
    }
}
