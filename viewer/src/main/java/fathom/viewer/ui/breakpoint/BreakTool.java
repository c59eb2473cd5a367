package fathom.viewer.ui.breakpoint;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.condition.Expression;
import fathom.viewer.analysis.condition.Preset;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The pane of breakpoints: their editor, the presets, the list and the hits. */
public final class BreakTool implements Tool {
    public static final String TITLE = "Break";

    private final Bench bench;
    private final GameModel game;
    private final Breakpoints breakpoints;
    private final ExpressionField editor;

    public BreakTool(Bench bench, MindModel mind) {
        this.bench = bench;
        game = bench.game();
        breakpoints = new Breakpoints(bench, mind);
        editor = new ExpressionField(
                "condition",
                "A condition, as in dragon.length < 4",
                bench.services().workers(),
                Expression::condition,
                () -> Watches.tracedNames(game, mind),
                breakpoints.probes()::add);
    }

    @Override
    public Node view() {
        return new View();
    }

    @Override
    public void press(Shortcut key) {
        boolean forwards = key == Shortcut.CONTINUE;
        if (breakpoints.probes().all().stream().anyMatch(Probe::isOn)
                || (forwards && bench.edge().waits())) {
            breakpoints.resume(forwards);
        } else {
            bench.reveal(TITLE);
            bench.services().report().accept("Set a breakpoint first: choose a preset, or type a condition");
        }
    }

    @Override
    public boolean isWorking() {
        return editor.isWorking() || breakpoints.probes().isWorking() || breakpoints.isRunning();
    }

    @Override
    public void close() {
        breakpoints.close();
    }

    private final class View extends VBox {
        private final Probes probes = breakpoints.probes();
        private final VBox rows = new VBox();
        private final Label status = Controls.label("", "muted");
        private final ListView<Integer> hits = new ListView<>();
        private final Button stop =
                Controls.button("break-stop", MaterialDesignP.PAUSE, "Stop running", breakpoints::stop);

        View() {
            FlowPane presets = new FlowPane(3, 3);
            presets.getStyleClass().add("presets");
            for (Preset preset : Preset.values()) {
                String id = "preset-" + preset.name().toLowerCase(Locale.ROOT).replace('_', '-');
                Button button = Controls.flat(new Button(preset.title()), id, preset.meaning());
                button.getStyleClass().add("switch");
                button.setOnAction(event -> choose(preset));
                presets.getChildren().add(button);
            }
            rows.setId("breakpoints");
            rows.getStyleClass().add("facts");
            ScrollPane list = new ScrollPane(rows);
            list.setFitToWidth(true);
            list.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            list.prefViewportHeightProperty().bind(rows.heightProperty());
            list.setMinHeight(0);
            status.setId("break-status");
            hits.setId("hits");
            hits.setFixedCellSize(22);
            hits.setPrefHeight(110);
            hits.setMinHeight(66);
            hits.setFocusTraversable(false);
            hits.setCellFactory(view -> new HitCell());
            setVgrow(hits, Priority.ALWAYS);
            getStyleClass().add("fork-form");
            getChildren()
                    .addAll(
                            heading(),
                            editor,
                            presets,
                            list,
                            Controls.row("filters", Controls.label("Hits", "title"), Controls.spring(), status),
                            hits);
            probes.changed().listen(this::refresh);
            game.settledProperty().addListener((property, before, now) -> select());
            refresh();
        }

        private Node heading() {
            Button back = Controls.button(
                    "reverse-continue",
                    MaterialDesignS.STEP_BACKWARD,
                    "Back",
                    "Reverse continue, to the hit before (Shift+F5)",
                    () -> press(Shortcut.REVERSE_CONTINUE));
            Button on = Controls.button(
                    "continue",
                    MaterialDesignS.STEP_FORWARD,
                    "Continue",
                    "Continue to the next hit (F5)",
                    () -> press(Shortcut.CONTINUE));
            List.of(back, on).forEach(button -> button.getStyleClass().add("solid"));
            return Controls.row("filters", Controls.label("Breakpoints", "title"), Controls.spring(), stop, back, on);
        }

        private void choose(Preset preset) {
            String text = preset.text(game.timeline(), game.pinnedTile());
            String blank = preset.blank(game.pinnedTile());
            if (blank.isEmpty()) {
                probes.add(text);
            } else {
                editor.edit(text, blank, () -> {});
            }
        }

        private void refresh() {
            for (ProbeRow row : ProbeRow.keep(rows, probes, this::row)) {
                Probe probe = row.probe();
                ((CheckBox) row.lookup("#probe-on")).setSelected(probe.isOn());
                row.show(
                        probe.isOn() && probe.failure() == null
                                ? String.valueOf(probe.values().size())
                                : "");
            }
            stop.setVisible(breakpoints.isRunning());
            List<Integer> found = breakpoints.hits();
            int known = hits.getItems().size();
            // Hits that stream in are added, so that the list stays where it was scrolled to.
            if (known <= found.size() && hits.getItems().equals(found.subList(0, known))) {
                hits.getItems().addAll(found.subList(known, found.size()));
            } else {
                hits.getItems().setAll(found);
            }
            select();
        }

        private ProbeRow row(Probe probe) {
            CheckBox on = Controls.described(new CheckBox(), "probe-on", "Stop on this");
            on.setOnAction(event -> probes.turn(probe, on.isSelected()));
            return new ProbeRow(probe, probes, editor, on);
        }

        private void select() {
            Timeline timeline = game.timeline();
            int moment = game.settled().moment();
            boolean atTurn = Caption.nextMover(timeline, moment) != Board.NOBODY;
            int index = atTurn ? Collections.binarySearch(hits.getItems(), timeline.turnsBefore(moment)) : -1;
            int count = hits.getItems().size();
            status.setText(
                    breakpoints.isRunning()
                            ? "running…"
                            : index >= 0
                                    ? "at " + (index + 1) + " of " + count
                                    : count == 0
                                            ? "none" + (bench.edge().isOpen() ? " so far" : "")
                                            : String.valueOf(count));
            if (index < 0) {
                hits.getSelectionModel().clearSelection();
            } else if (index != hits.getSelectionModel().getSelectedIndex()) {
                hits.getSelectionModel().select(index);
                hits.scrollTo(Math.max(0, index - 2));
            }
        }
    }

    private final class HitCell extends ListCell<Integer> {
        HitCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (!isEmpty()) {
                    breakpoints.show(getItem());
                }
            });
        }

        @Override
        protected void updateItem(Integer turn, boolean empty) {
            super.updateItem(turn, empty);
            Timeline timeline = game.timeline();
            int event = empty ? Timeline.NONE : timeline.actionEvent(turn);
            setText(
                    event == Timeline.NONE
                            ? ""
                            : "round " + timeline.roundOf(event) + ": " + EventText.describe(timeline, event));
        }
    }
}
