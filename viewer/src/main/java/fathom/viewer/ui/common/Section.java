package fathom.viewer.ui.common;

import java.util.function.Supplier;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** A titled pane beside the board, which folds and can move to the other side. It is built when first shown. */
public final class Section extends BorderPane {
    private final String key;
    private final Supplier<Node> content;
    private final Preferences preferences;
    private final boolean leftByDefault;
    private final String title;
    private final DoubleProperty chevronAngle = new SimpleDoubleProperty();
    private Runnable onMoved = () -> {};

    public Section(String key, String title, boolean leftByDefault, Preferences preferences, Supplier<Node> content) {
        this.key = key;
        this.content = content;
        this.preferences = preferences;
        this.leftByDefault = leftByDefault;
        this.title = title;
        setId(key + "-pane");
        getStyleClass().add("section");
    }

    public void unfold() {
        remember("folded", false);
    }

    String key() {
        return key;
    }

    boolean isLeft() {
        return preferences.flag("pane." + key + ".left", leftByDefault);
    }

    boolean isFolded() {
        return preferences.flag("pane." + key + ".folded", false);
    }

    void onMoved(Runnable action) {
        onMoved = action;
    }

    void refresh() {
        boolean folded = isFolded();
        if (getTop() == null) {
            addHeader();
        }
        if (!folded && getCenter() == null) {
            setCenter(content.get());
        }
        if (getCenter() != null) {
            Controls.show(getCenter(), !folded);
        }
        chevronAngle.set(folded ? -90 : 0);
        setMinHeight(folded ? USE_PREF_SIZE : 90);
        setMaxHeight(folded ? USE_PREF_SIZE : Double.MAX_VALUE);
    }

    private void addHeader() {
        FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_DOWN);
        chevron.rotateProperty().bind(chevronAngle);
        Button fold = Controls.flat(new Button(title, chevron), "fold-" + key, "Fold or unfold this pane");
        fold.setOnAction(event -> remember("folded", !isFolded()));
        Button move = Controls.button(
                "move-" + key,
                MaterialDesignS.SWAP_HORIZONTAL,
                "Move to the other side",
                () -> remember("left", !isLeft()));
        move.getStyleClass().add("quiet");
        HBox header = Controls.row("section-header", fold, Controls.spring(), move);
        setTop(header);
    }

    private void remember(String what, boolean value) {
        preferences.put("pane." + key + "." + what, value);
        onMoved.run();
    }
}
