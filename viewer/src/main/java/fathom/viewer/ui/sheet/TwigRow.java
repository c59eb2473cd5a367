package fathom.viewer.ui.sheet;

import fathom.viewer.analysis.SafeText;
import fathom.viewer.ui.common.Controls;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/** Shows an {@link Entry.Twig}. */
public final class TwigRow extends VBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final double INDENT = 14;
    private static final int DEEPEST = 8;

    private final Label name = Controls.label("", "wrapped");
    private final Label detail = Controls.label("", "muted");

    public TwigRow() {
        getStyleClass().addAll("option", "twig");
        name.setMinHeight(USE_PREF_SIZE);
        setFocusTraversable(true);
        getChildren().addAll(name, detail);
    }

    public void show(Entry.Twig twig) {
        name.setText(SafeText.escape(twig.name()));
        detail.setText(SafeText.escape(twig.detail()));
        setAccessibleText(name.getText() + ", " + detail.getText());
        VBox.setMargin(this, new Insets(0, 0, 0, INDENT * Math.min(DEEPEST, twig.depth())));
        pseudoClassStateChanged(SELECTED, twig.selected());
        setOnMouseClicked(event -> twig.onClick().run());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                twig.onClick().run();
            }
        });
    }
}
