package fathom.viewer.ui.sheet;

import fathom.engine.api.trace.Candidate;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Theme;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;

/** Shows an {@link Entry.Option}. */
final class OptionRow extends HBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final Text digit = new Text();
    private final StackPane badge = new StackPane(digit);
    private final Label name = Controls.label("", "option-name");
    private final Bar bar = new Bar(72);
    private final Label remark = Controls.label("", "note");

    OptionRow() {
        getStyleClass().add("option");
        badge.getStyleClass().add("grade");
        remark.setPrefWidth(0);
        remark.setMaxWidth(Double.MAX_VALUE);
        setHgrow(remark, Priority.ALWAYS);
        getChildren().addAll(badge, name, bar, remark);
    }

    void show(Entry.Option option, Palette palette, Consumer<Optional<Candidate>> preview) {
        Entry.Badge grade = option.badge();
        Controls.show(badge, grade != null);
        if (grade != null) {
            int colour = palette.tier(grade.grade(), grade.grades());
            digit.setText(Integer.toString(grade.grade()));
            // Set as a style, since the theme's own rule for text would win over a property.
            digit.setStyle("-fx-fill: " + Theme.web(Palette.inkOn(colour)));
            badge.setBackground(new Background(new BackgroundFill(Theme.colour(colour), new CornerRadii(4), null)));
        }
        name.setText(SafeText.escape(option.name()));
        bar.show(option.figure(), option.bar());
        Controls.show(bar, !option.figure().isEmpty());
        remark.setText(SafeText.escape(option.remark()));
        Sheet.tone(remark, option.tone());
        pseudoClassStateChanged(SELECTED, option.selected());
        setOnMouseEntered(event -> {
            // A remark that does not fit is read in full by pointing at it.
            remark.setTooltip(option.remark().isEmpty() ? null : Controls.tooltip(remark.getText()));
            preview.accept(Optional.ofNullable(option.preview()));
        });
        setOnMouseExited(event -> preview.accept(Optional.empty()));
        setOnMouseClicked(event -> (event.getButton() == MouseButton.PRIMARY && !event.isShiftDown()
                        ? option.onClick()
                        : option.onOtherClick())
                .run());
    }
}
