package fathom.viewer.ui.shell;

import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Dock;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The buttons at the window's edge, each of which gives the left column to one tool. */
final class Rail extends VBox {
    private static final String GAME = "Game";
    private static final PseudoClass SHORT = PseudoClass.getPseudoClass("short");
    private static final double NAMED_HEIGHT = 43;

    private final Bench bench;
    private final MindModel mind;
    private final Dock dock;
    private final Supplier<List<Tools.Listing>> tools;
    private final ToggleGroup group = new ToggleGroup();
    private final Map<String, Tools.Listing> listings = new LinkedHashMap<>();
    private final Map<String, Tool> made = new HashMap<>();
    private final Map<String, Node> views = new HashMap<>();
    private String chosen = GAME;

    Rail(Bench bench, MindModel mind, Dock dock, Supplier<List<Tools.Listing>> tools) {
        this.tools = tools;
        this.bench = bench;
        this.mind = mind;
        this.dock = dock;
        getStyleClass().add("rail");
        heightProperty().subscribe(this::fit);
    }

    /** Until now it only held its place, so that the board came first. */
    void fill() {
        if (!getChildren().isEmpty()) {
            return;
        }
        add(GAME, MaterialDesignF.FORMAT_LIST_BULLETED, "The dragons and the standings")
                .setSelected(true);
        for (Tools.Listing listing : tools.get()) {
            listings.put(listing.title(), listing);
            add(listing.title(), listing.icon(), listing.tip());
        }
        fit();
    }

    // Without their names, all the buttons fit the smallest window.
    private void fit() {
        pseudoClassStateChanged(SHORT, getHeight() < getChildren().size() * NAMED_HEIGHT);
    }

    void startEagerTools() {
        listings.values().stream().filter(Tools.Listing::eager).forEach(this::tool);
    }

    /** A title that is no tool's brings the game's own panes back. */
    void reveal(String title) {
        Tool before = made.get(chosen);
        Tools.Listing listing = listings.values().stream()
                .filter(each -> each.title().equalsIgnoreCase(title))
                .findFirst()
                .orElse(null);
        String next = listing == null ? GAME : listing.title();
        group.selectToggle((ToggleButton) lookup("#" + id(next)));
        if (next.equals(chosen)) {
            return;
        }
        chosen = next;
        if (before != null) {
            before.shown(false);
        }
        if (listing == null) {
            dock.showTool(null);
        } else {
            Tool tool = tool(listing);
            if (!views.containsKey(next)) {
                views.put(next, tool.view());
            }
            dock.showTool(views.get(next));
            tool.shown(true);
        }
    }

    void press(Shortcut key) {
        listings.values().stream()
                .filter(listing -> listing.keys().contains(key))
                .forEach(listing -> tool(listing).press(key));
    }

    boolean isWorking() {
        Tool tool = made.get(chosen);
        return tool != null && tool.isWorking();
    }

    Optional<String> unsaved() {
        return made.values().stream().flatMap(tool -> tool.unsaved().stream()).findFirst();
    }

    void close() {
        made.values().forEach(Tool::close);
    }

    private Tool tool(Tools.Listing listing) {
        Tool tool = made.get(listing.title());
        if (tool == null) {
            tool = listing.maker().apply(bench, mind);
            made.put(listing.title(), tool);
        }
        return tool;
    }

    private ToggleButton add(String title, Ikon icon, String tip) {
        ToggleButton button = Controls.toggle(id(title), icon, tip);
        button.setText(title);
        button.setToggleGroup(group);
        button.setOnAction(event -> reveal(title.equals(chosen) ? GAME : title));
        getChildren().add(button);
        return button;
    }

    private static String id(String title) {
        return "rail-" + title.toLowerCase(Locale.ROOT);
    }
}
