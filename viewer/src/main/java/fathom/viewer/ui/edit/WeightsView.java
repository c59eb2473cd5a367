package fathom.viewer.ui.edit;

import fathom.engine.api.Weight;
import fathom.engine.io.InputException;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import java.io.File;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** A slider and a field for each weight. */
final class WeightsView extends BorderPane {
    private static final PseudoClass EDITED = PseudoClass.getPseudoClass("edited");

    private final WeightsModel model;
    private final Services services;
    private final TextField filter = Controls.described(new TextField(), "weight-filter", "Part of a weight's name");
    private final ListView<WeightsModel.Row> list = new ListView<>();
    private final Label absence = Controls.label("", "hint");
    private final Button reset;
    private final Button save;

    WeightsView(WeightsModel model, Services services) {
        this.model = model;
        this.services = services;
        reset = Controls.button("reset-weights", MaterialDesignR.RESTORE, "Undo every edit", model::reset);
        save = Controls.button(
                "save-weights", MaterialDesignC.CONTENT_SAVE_OUTLINE, "Save the weights in a file", this::save);
        filter.setPromptText("Find a weight");
        filter.textProperty().addListener((property, before, now) -> refresh());
        HBox.setHgrow(filter, Priority.ALWAYS);
        list.getStyleClass().add("plain-list");
        list.setPlaceholder(absence);
        list.setCellFactory(view -> new WeightCell());
        setTop(Controls.row("filters", filter, reset, save));
        setCenter(list);
    }

    void refresh() {
        List<WeightsModel.Row> rows = model.rows(filter.getText());
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        absence.setText(rows.isEmpty() ? SafeText.escape(model.absence()) : "");
        reset.setDisable(!model.isEdited());
        save.setDisable(!model.isEdited());
    }

    private void save() {
        File named = new File(model.file().isEmpty() ? "weights.json" : model.file()).getAbsoluteFile();
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save the weights");
        chooser.setInitialDirectory(named.getParentFile());
        chooser.setInitialFileName(named.getName());
        File file = chooser.showSaveDialog(getScene().getWindow());
        if (file != null) {
            model.save(file.toPath(), bot -> services.report().accept("Saved; name the bot " + bot), services::fail);
        }
    }

    private final class WeightCell extends ListCell<WeightsModel.Row> {
        private final Label name = Controls.label("", "weight-name");
        private final Slider slider = new Slider();
        private final TextField field = new TextField();
        private final HBox row = Controls.row("weight", name, slider, field);

        WeightCell() {
            name.setPrefWidth(0);
            name.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(name, Priority.ALWAYS);
            setPrefWidth(0);
            slider.setFocusTraversable(false);
            slider.valueProperty().addListener((property, before, now) -> {
                if (slider.isValueChanging()) {
                    field.setText(rounded());
                }
            });
            slider.setOnMouseReleased(event -> commit(rounded()));
            field.setOnAction(event -> commit(field.getText()));
            field.focusedProperty().addListener((property, before, now) -> {
                if (!now && getItem() != null) {
                    commit(field.getText());
                }
            });
            name.setOnMouseEntered(event -> name.setTooltip(Controls.tooltip(field.getAccessibleText())));
        }

        @Override
        protected void updateItem(WeightsModel.@Nullable Row item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : row);
            if (item != null) {
                Weight weight = item.weight();
                name.setText(SafeText.escape(weight.key()));
                name.pseudoClassStateChanged(EDITED, item.edited());
                slider.setVisible(Double.isFinite(weight.max() - weight.min()));
                slider.setMin(slider.isVisible() ? weight.min() : 0);
                slider.setMax(slider.isVisible() ? weight.max() : 0);
                slider.setValue(item.value());
                field.setText(
                        Double.isFinite(item.value())
                                ? BigDecimal.valueOf(item.value())
                                        .stripTrailingZeros()
                                        .toPlainString()
                                : "");
                field.setAccessibleText(name.getText() + ": from " + Items.text(weight.min()) + " to "
                        + Items.text(weight.max()) + ", and " + Items.text(weight.defaultValue()) + " by default");
            }
        }

        private String rounded() {
            double value = BigDecimal.valueOf(slider.getValue())
                    .round(new MathContext(2))
                    .doubleValue();
            return BigDecimal.valueOf(Math.max(slider.getMin(), Math.min(slider.getMax(), value)))
                    .stripTrailingZeros()
                    .toPlainString();
        }

        private void commit(String typed) {
            try {
                model.set(getItem().weight(), typed);
            } catch (InputException e) {
                services.fail(e);
                updateItem(getItem(), false);
            }
        }
    }
}
