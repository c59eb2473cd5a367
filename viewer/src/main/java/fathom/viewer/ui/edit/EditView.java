package fathom.viewer.ui.edit;

import fathom.engine.host.Build;
import fathom.engine.host.Builds;
import fathom.engine.host.Jdwp;
import fathom.engine.host.Players;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.sheet.Sheet;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The two bots, the turn on screen under both, and below that the weights or the differences of the whole game. */
final class EditView extends BorderPane {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM HH:mm:ss");

    private final EditModel model;
    private final Services services;
    private final WeightsModel weights;
    private final DiffModel diff;
    private final WeightsView weightsView;
    private final DiffView diffView;
    private final Sheet sheet;
    private final BorderPane lower = new BorderPane();
    private final Label now = Controls.label("", "edit-bot");
    private final Button old;
    private final Button again;
    private final Button saveTest;
    private boolean visible;
    private boolean stale;

    EditView(EditModel model, Bench bench) {
        this.model = model;
        services = bench.services();
        weights = new WeightsModel(model, services.workers());
        diff = new DiffModel(model, bench.game(), services.workers());
        weightsView = new WeightsView(weights, services);
        diffView = new DiffView(diff);
        sheet = new Sheet(bench.game()::go, candidate -> {});
        sheet.setId("side-by-side");
        old = Controls.button("old-bot", MaterialDesignM.MENU_DOWN, "Compare with another build", this::chooseOld);
        old.setMnemonicParsing(false);
        old.setMinWidth(0);
        old.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        now.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        again = Controls.button(
                "run-again",
                MaterialDesignB.BUG_PLAY_OUTLINE,
                "Run again",
                "Run this turn again where your IDE can stop it",
                this::runAgain);
        saveTest = Controls.button(
                "save-test", MaterialDesignT.TEST_TUBE, "Save as test…", "Save this turn as a test", this::saveTest);

        ToggleGroup tabs = new ToggleGroup();
        ToggleButton first = tab(tabs, "weights", "Weights", "Try other values of the bot's weights", weightsView);
        lower.setTop(Controls.row(
                "filters", first, tab(tabs, "diff", "Differences", "Every turn on which the two differ", diffView)));
        first.setSelected(true);
        lower.setCenter(weightsView);
        SplitPane halves = new SplitPane(sheet, lower);
        halves.setOrientation(Orientation.VERTICAL);
        getStyleClass().add("edit");
        setTop(new VBox(
                Controls.row("filters", Controls.label("Old", "muted", "edit-side"), old),
                Controls.row("filters", Controls.label("New", "muted", "edit-side"), now),
                Controls.row("filters", again, saveTest)));
        setCenter(halves);
        model.changed().listen(this::refreshSoon);
    }

    void shown(boolean isVisible) {
        visible = isVisible;
        if (!visible) {
            diff.leave();
        }
        refreshSoon();
    }

    boolean isWorking() {
        return stale || weights.isWorking();
    }

    void close() {
        shown(false);
        weights.close();
    }

    private ToggleButton tab(ToggleGroup group, String id, String text, String tip, Node content) {
        ToggleButton tab = Controls.toggle("edit-" + id, text, tip);
        tab.setToggleGroup(group);
        tab.setOnAction(event -> {
            tab.setSelected(true);
            if (!content.equals(diffView)) {
                diff.leave();
            }
            lower.setCenter(content);
            refreshSoon();
        });
        return tab;
    }

    private void refreshSoon() {
        if (visible && !stale) {
            stale = true;
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        stale = false;
        if (!visible) {
            return;
        }
        Baseline baseline = model.lane().baseline();
        old.setText(baseline == null ? "none" : SafeText.escape(baseline.label()));
        now.setText(model.bot().isEmpty() ? "none" : SafeText.escape(model.bot()));
        sheet.show(model.entries(), services.theme().getValue().palette());
        again.setText(model.isRunningAgain() ? "In the debugger…" : "Run again");
        again.setDisable(model.turn() == Timeline.NONE || model.bot().isEmpty() || model.isRunningAgain());
        saveTest.setDisable(model.now() == null);
        if (diffView.equals(lower.getCenter())) {
            diffView.refresh();
        } else {
            weightsView.refresh();
        }
    }

    private void runAgain() {
        Jdwp.open()
                .ifPresentOrElse(
                        debugger -> model.runAgain(debugger, services.report(), services::fail),
                        () -> services.report()
                                .accept("To stop in your IDE, start Fathom with --jdwp 5005 and attach to that port"));
    }

    private void saveTest() {
        Explanation turn = model.now();
        if (turn != null) {
            new SaveTestDialog(getScene().getWindow(), services, model.timeline(), turn).show();
        }
    }

    private void chooseOld() {
        Lane lane = model.lane();
        String bot = lane.name();
        new Latest(services.workers())
                .run(() -> Builds.ofUser().of(bot), builds -> offer(lane, builds), services::fail);
    }

    private void offer(Lane lane, List<Build> builds) {
        ContextMenu menu = new ContextMenu();
        for (Build build : builds) {
            String text = build.name() + ", " + TIME.format(build.kept().atZone(ZoneId.systemDefault()))
                    + (build.played() == null ? "" : ", played");
            menu.getItems().add(Controls.item(SafeText.escape(text), () -> lane.compareWith(build)));
        }
        if (!builds.isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        Players.builtinNames().forEach(name -> menu.getItems().add(Controls.item(name, () -> lane.compareWith(name))));
        menu.show(old, Side.BOTTOM, 0, 0);
    }
}
