package fathom.viewer.ui.inspector;

import fathom.engine.api.Team;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.sheet.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Describes what is hovered, or else what is pinned. */
final class InspectorView extends BorderPane {
    private final GameModel game;
    private final Label title = Controls.label("", "title");
    private final ToggleButton raw =
            Controls.toggle("raw-block", "Raw block", "The round block that the bot was given");
    private final Button unpin;
    private final HBox header;
    private final Services services;
    private final Sheet facts;
    private final Label hint =
            Controls.label("Hover over a dragon, a tile or a portal to inspect it. Click to pin it.", "hint");
    private @Nullable TextArea block;
    private @Nullable Team badge;

    InspectorView(GameModel game, Services services) {
        this.services = services;
        facts = new Sheet(game::go, candidate -> {});
        this.game = game;
        title.setId("inspected");
        unpin = Controls.button(
                "unpin", MaterialDesignP.PIN_OFF_OUTLINE, "Let go (right-click the board)", game::unpin);
        header = Controls.row("filters", title, Controls.spring(), raw, unpin);
        sceneProperty().addListener((property, before, now) -> refresh());
        raw.setOnAction(event -> refresh());
        game.settledProperty().subscribe(this::refresh);
        game.pinnedProperty().addListener((property, before, now) -> refresh());
        game.hoveredProperty().addListener((property, before, now) -> refresh());
        game.settledTimelineProperty().addListener((property, before, now) -> refresh());
        refresh();
    }

    private void refresh() {
        if (getScene() == null) {
            return;
        }
        List<Subject> pointed = game.pointed();
        setTop(pointed.isEmpty() ? null : header);
        if (pointed.isEmpty()) {
            setCenter(hint);
            return;
        }
        Inspection inspection = Inspection.of(game.timeline(), game.settled(), pointed.get(0));
        title.setText(inspection.title());
        if (badge != inspection.team()) {
            badge = inspection.team();
            title.setGraphic(badge == null ? null : Controls.badge(badge));
        }
        Supplier<String> text = inspection.block();
        Controls.show(raw, text != null);
        unpin.setVisible(game.pinnedProperty().getValue().equals(Optional.of(pointed.get(0))));
        if (text != null && raw.isSelected()) {
            showBlock(text.get());
        } else {
            facts.show(inspection.facts(), services.theme().getValue().palette());
            setCenter(facts);
        }
    }

    private void showBlock(String text) {
        if (block == null) {
            block = new TextArea();
            block.setId("block");
            block.setEditable(false);
            block.getStyleClass().add("code");
        }
        if (!text.equals(block.getText())) {
            double scroll = block.getScrollTop();
            block.setText(text);
            block.setScrollTop(scroll);
        }
        setCenter(block);
    }
}
