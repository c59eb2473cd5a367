package fathom.viewer.ui.arena;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** An arena's form, progress, report and games. A game's row opens it. */
public final class ArenaView extends BorderPane {
    private static final double NARROWEST_COLUMN = 62;

    private final ArenaModel model;
    private final BiConsumer<String, Supplier<Timeline>> open;
    private final TableView<ArenaModel.Row> table = new TableView<>();
    private final ProgressBar bar = new ProgressBar(0);
    private final Label headline = Controls.label("", "headline");
    private final Label count = Controls.label("", "muted");
    private final TextArea report = new TextArea();

    /** @param open is given a game's title and the slow call that gets it */
    public ArenaView(ArenaModel model, Services services, BiConsumer<String, Supplier<Timeline>> open) {
        this.model = model;
        this.open = open;
        ArenaForm form = new ArenaForm(services.preferences());
        Button start = Controls.described(new Button(), "arena-start", "Start or stop the arena");
        start.getStyleClass().add("accent");
        start.setMaxWidth(Double.MAX_VALUE);
        start.setOnAction(event -> startOrStop(form, services));
        model.runningProperty().subscribe(running -> start.setText(running ? "Stop" : "Start"));
        form.getChildren().addAll(Controls.label(""), start);
        count.setId("arena-count");
        report.setEditable(false);
        report.getStyleClass().add("code");
        setUpTable();
        VBox top = new VBox(headline, bar, count);
        top.getStyleClass().add("arena-progress");
        SplitPane results = new SplitPane(table, report);
        results.setDividerPositions(0.55);
        setLeft(form);
        setCenter(new BorderPane(results, top, null, null, null));
        model.progressProperty().subscribe(this::show);
    }

    private void startOrStop(ArenaForm form, Services services) {
        try {
            if (model.runningProperty().getValue()) {
                model.stop();
            } else {
                model.start(form.plan());
            }
        } catch (InputException e) {
            services.fail(e);
        }
    }

    private void show(ArenaModel.Progress progress) {
        int done = progress.rows().size();
        headline.setText(progress.headline());
        bar.setProgress(progress.total() == 0 ? 0 : (double) done / progress.total());
        count.setText(
                progress.total() == 0
                        ? ""
                        : done + " of " + progress.total() + " games. Double-click one to watch it.");
        double scroll = report.getScrollTop();
        report.setText(progress.report());
        report.setScrollTop(scroll);
        ArenaModel.Row chosen = table.getSelectionModel().getSelectedItem();
        table.getItems().setAll(progress.rows());
        table.sort();
        progress.rows().stream()
                .filter(row -> chosen != null && row.game().equals(chosen.game()))
                .forEach(table.getSelectionModel()::select);
    }

    private void setUpTable() {
        table.setId("arena-results");
        table.setFixedCellSize(22);
        table.setPlaceholder(Controls.label("Games appear here as they end", "muted"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("Game", 52, row -> row.game().number());
        column("Map", 130, row -> SafeText.escape(row.game().map()));
        column("A", 90, ArenaModel.Row::a);
        column("B", 90, ArenaModel.Row::b);
        column("Winner", 110, ArenaModel.Row::winner);
        column("By", 110, row -> row.game().rule().words());
        column("Rounds", 62, row -> row.game().rounds());
        table.setRowFactory(owner -> {
            TableRow<ArenaModel.Row> row = new TableRow<>();
            row.setOnMouseClicked(event -> watch(event.getClickCount() == 2 ? row.getItem() : null));
            return row;
        });
        table.setOnKeyPressed(event -> watch(
                event.getCode() == KeyCode.ENTER ? table.getSelectionModel().getSelectedItem() : null));
    }

    private void watch(ArenaModel.@Nullable Row row) {
        if (row != null) {
            open.accept(
                    "Game " + row.game().number() + ", "
                            + SafeText.escape(row.game().map()),
                    row.replay());
        }
    }

    private <T> void column(String title, double width, Function<ArenaModel.Row, T> value) {
        TableColumn<ArenaModel.Row, T> column = new TableColumn<>(title);
        column.setMinWidth(Math.min(width, NARROWEST_COLUMN));
        column.setPrefWidth(width);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        table.getColumns().add(column);
    }
}
