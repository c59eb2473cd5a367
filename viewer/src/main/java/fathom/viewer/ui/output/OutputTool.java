package fathom.viewer.ui.output;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.mind.Agreement;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Pass;
import fathom.viewer.analysis.repro.Repro;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.sheet.Sheet;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The focused dragon's output on this turn, above all the turns of its life, which fill in as they are re-run. */
public final class OutputTool implements Tool {
    public static final String TITLE = "Output";

    private static final PseudoClass ALARM = PseudoClass.getPseudoClass("alarm");

    private final Bench bench;
    private final MindModel mind;
    private final OutputModel model;
    private final PauseTransition poll = new PauseTransition(Duration.millis(200));
    private @Nullable Pane pane;
    private boolean visible;

    public OutputTool(Bench bench, MindModel mind) {
        this.bench = bench;
        this.mind = mind;
        model = new OutputModel(bench.game(), mind, bench.services().workers(), this::export);
        bench.file().ifPresent(file -> model.adoptTraces(file, bench.services()::fail));
        mind.changed().listen(this::refresh);
        bench.game().settledProperty().addListener((property, before, now) -> refresh());
        bench.game().focusProperty().addListener((property, before, now) -> refresh());
        poll.setOnFinished(event -> refresh());
    }

    @Override
    public Node view() {
        pane = new Pane();
        return pane;
    }

    @Override
    public void shown(boolean now) {
        visible = now;
        if (now && bench.game().focus() == Board.NOBODY) {
            bench.game().focusQueen();
        }
        refresh();
    }

    @Override
    public boolean isWorking() {
        return model.isWorking();
    }

    @Override
    public void close() {
        visible = false;
        model.close();
    }

    private void export(Explanation turn) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Export this dragon's input into");
        File folder = chooser.showDialog(Objects.requireNonNull(pane).getScene().getWindow());
        if (folder == null) {
            return;
        }
        Timeline timeline = bench.game().timeline();
        Services services = bench.services();
        new Latest(services.workers())
                .run(
                        () -> Repro.export(timeline, turn.turn(), turn.bot(), folder.toPath()),
                        exported -> {
                            Clipboard.getSystemClipboard()
                                    .setContent(Map.of(DataFormat.PLAIN_TEXT, exported.command()));
                            services.report()
                                    .accept("Wrote " + exported.input() + ", and copied the command that debugs it");
                        },
                        services::fail);
    }

    private void refresh() {
        if (!visible || pane == null) {
            return;
        }
        Pass pass = mind.pass();
        pane.show(pass);
        if (!pass.activity().isEmpty() || mind.isWorking()) {
            poll.playFromStart();
        }
    }

    private final class Pane extends VBox {
        private final Sheet sheet = new Sheet(bench.game()::go, candidate -> {});
        private final Label activity = Controls.label("", "muted", "output-activity");
        private final ListView<Pass.Turn> turns = new ListView<>();
        private int followed = Timeline.NONE;

        Pane() {
            sheet.setId("output");
            sheet.setPrefHeight(0);
            turns.setId("output-turns");
            turns.setPrefHeight(0);
            turns.setFixedCellSize(20);
            turns.setFocusTraversable(false);
            turns.setCellFactory(list -> new Row());
            setVgrow(sheet, Priority.ALWAYS);
            setVgrow(turns, Priority.ALWAYS);
            getChildren().addAll(sheet, activity, turns);
        }

        void show(Pass pass) {
            sheet.show(model.entries(), bench.services().theme().getValue().palette());
            activity.setText(
                    SafeText.escape(pass.activity().isEmpty() ? "Every turn of its life" : pass.activity() + "…"));
            Controls.show(activity, !pass.equals(Pass.NONE));
            Controls.show(turns, !pass.turns().isEmpty());
            List<Pass.Turn> shown = turns.getItems();
            if (shown.size() > pass.turns().size() || !shown.equals(pass.turns().subList(0, shown.size()))) {
                shown.clear();
                followed = Timeline.NONE;
            }
            shown.addAll(pass.turns().subList(shown.size(), pass.turns().size()));
            Explanation now = model.explanation();
            int index = now == null || shown.isEmpty()
                    ? -1
                    : now.round() - shown.get(0).round();
            if (now != null && now.turn() != followed && index >= 0 && index < shown.size()) {
                followed = now.turn();
                if (turns.getSelectionModel().getSelectedIndex() != index) {
                    turns.getSelectionModel().select(index);
                    turns.scrollTo(Math.max(0, index - 3));
                }
            }
        }
    }

    private final class Row extends ListCell<Pass.Turn> {
        Row() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                Timeline timeline = bench.game().timeline();
                if (!isEmpty()) {
                    int turn = getItem().turn();
                    bench.game().go(Link.dragonAt(timeline.turnDragon(turn), timeline.turnStart(turn)));
                }
            });
        }

        @Override
        protected void updateItem(Pass.@Nullable Turn turn, boolean empty) {
            super.updateItem(turn, empty);
            boolean differs = turn != null && turn.agreement() == Agreement.DIFFERENT;
            pseudoClassStateChanged(ALARM, differs);
            setText(
                    turn == null
                            ? ""
                            : "r" + turn.round() + "  " + turn.chosen() + (differs ? " (differs)  " : "  ")
                                    + SafeText.escape(turn.says()));
        }
    }
}
