package fathom.viewer.ui.sheet;

import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A figure over a bar as long as it is large. */
final class Bar extends Region {
    private static final PseudoClass NEGATIVE = PseudoClass.getPseudoClass("negative");

    private final Region fill = new Region();
    private final Label figure = new Label();
    private double share;

    Bar(double width) {
        fill.getStyleClass().add("bar-fill");
        figure.getStyleClass().add("bar-figure");
        setMinWidth(width);
        setPrefSize(width, 16);
        setMaxHeight(16);
        getChildren().addAll(fill, figure);
    }

    /** @param length from -1 to 1, or NaN for no bar */
    void show(String text, double length) {
        figure.setText(text);
        share = Double.isNaN(length) ? 0 : Math.min(1, Math.abs(length));
        fill.pseudoClassStateChanged(NEGATIVE, length < 0);
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        fill.resizeRelocate(0, 1, Math.rint(share * getWidth()), getHeight() - 2);
        figure.resizeRelocate(0, 0, getWidth(), getHeight());
    }
}
