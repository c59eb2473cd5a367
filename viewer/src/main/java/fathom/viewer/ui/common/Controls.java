package fathom.viewer.ui.common;

import fathom.engine.api.Team;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The window's small controls, made one way so that each has a tooltip, an accessible name and an id. */
public final class Controls {
    private Controls() {}

    public static Button button(String id, Ikon icon, String tip, Runnable action) {
        Button button = flat(new Button("", new FontIcon(icon)), id, tip);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String id, Ikon icon, String text, String tip, Runnable action) {
        Button button = button(id, icon, tip, action);
        button.setText(text);
        return button;
    }

    public static ToggleButton toggle(String id, Ikon icon, String tip) {
        return flat(new ToggleButton("", new FontIcon(icon)), id, tip);
    }

    public static ToggleButton toggle(String id, String text, String tip) {
        return flat(new ToggleButton(text), id, tip);
    }

    public static <T extends ButtonBase> T flat(T button, String id, String tip) {
        button.getStyleClass().add("tool");
        button.setMinWidth(Region.USE_PREF_SIZE);
        return described(button, id, tip);
    }

    public static <T extends Control> T described(T control, String id, String tip) {
        control.setId(id);
        control.setAccessibleText(tip);
        // A tooltip is a window of its own, and dozens of them would slow the start.
        control.hoverProperty().addListener(hover -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip(tip));
            }
        });
        return control;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(Duration.millis(400));
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** Its text is shown as it is, where JavaFX would take an underscore for a mnemonic. */
    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A team's colour and the shape of its heads. */
    public static FontIcon badge(Team team) {
        FontIcon icon = new FontIcon(team == Team.A ? MaterialDesignC.CIRCLE : MaterialDesignT.TRIANGLE);
        icon.getStyleClass().addAll("badge", teamStyle(team));
        return icon;
    }

    public static String teamStyle(Team team) {
        return team == Team.A ? "team-a" : "team-b";
    }

    public static HBox row(String style, Node... children) {
        HBox row = new HBox(children);
        row.getStyleClass().add(style);
        return row;
    }

    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** Shows a node, or hides it and gives its room to its neighbours. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
