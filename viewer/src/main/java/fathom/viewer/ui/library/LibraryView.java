package fathom.viewer.ui.library;

import fathom.engine.replay.Item;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.library.Column;
import fathom.viewer.analysis.library.Row;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.common.Services;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The table of a library, with a summary and a search of the rows that are selected, or else of all that are shown. */
public final class LibraryView extends BorderPane {
    private static final double ROW_HEIGHT = 22;
    private static final PseudoClass WON = PseudoClass.getPseudoClass("won");
    private static final PseudoClass LOST = PseudoClass.getPseudoClass("lost");
    private static final PseudoClass DEAD = PseudoClass.getPseudoClass("dead");

    private final LibraryModel model;
    private final Consumer<Opening> open;
    private final TableView<Row> table = new TableView<>();
    private final Label status = Controls.label("", "muted");
    private final ProgressBar progress = new ProgressBar(0);
    private final SummaryPane summary;
    private final SearchPane search;
    private boolean filling;

    public LibraryView(LibraryModel model, Services services, Consumer<Opening> open) {
        this.model = model;
        this.open = open;
        summary = new SummaryPane(services, open);
        search = new SearchPane(services.workers(), this::scope, open);
        TextField filter = field("library-filter", "Filter, such as loss side:b", "Words that a row must have", 260);
        TextField me =
                field("library-me", "Your bot's name", "Whose results these are, if not the commonest bot's", 160);
        filter.textProperty().addListener((property, before, now) -> model.show(me.getText(), now));
        me.textProperty().addListener((property, before, now) -> model.show(now, filter.getText()));
        status.setId("library-status");
        HBox bar = Controls.row("filters", filter, me, status, progress);
        bar.getStyleClass().add("library-bar");
        setUpTable();
        SplitPane side = new SplitPane(summary, search);
        side.setOrientation(Orientation.VERTICAL);
        side.setDividerPositions(0.65);
        side.setPrefWidth(340);
        side.getStyleClass().add("library-side");
        setTop(bar);
        setCenter(table);
        setAlignment(table, Pos.TOP_LEFT);
        setRight(side);
        model.changed().listen(this::refresh);
        refresh();
    }

    public void close() {
        search.stop();
    }

    private void refresh() {
        status.setText(SafeText.escape(model.status()));
        progress.setProgress(model.share());
        progress.setVisible(model.isReading());
        Set<Item> chosen = table.getSelectionModel().getSelectedItems().stream()
                .map(Row::item)
                .collect(Collectors.toSet());
        filling = true;
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(model.rows());
        table.sort();
        // Empty rows cost as much to style as full ones, and would hold back the first.
        table.setMaxHeight(model.isReading() ? ROW_HEIGHT * (model.rows().size() + 2) : Double.MAX_VALUE);
        int[] again = IntStream.range(0, table.getItems().size())
                .filter(index -> chosen.contains(table.getItems().get(index).item()))
                .toArray();
        if (again.length > 0) {
            table.getSelectionModel().selectIndices(again[0], again);
        }
        filling = false;
        if (getScene() != null && model.isReading() && !model.rows().isEmpty()) {
            Drawn.whenOnScreen(getScene(), model::rowsDrawn);
        }
        summarise();
    }

    private boolean hasSelection() {
        return table.getSelectionModel().getSelectedItems().size() > 1;
    }

    private List<Row> scope() {
        return List.copyOf(hasSelection() ? table.getSelectionModel().getSelectedItems() : table.getItems());
    }

    private void summarise() {
        if (!filling) {
            summary.show(hasSelection() ? "The selected rows" : "All rows shown", scope());
        }
    }

    private void setUpTable() {
        table.setId("library");
        table.setFixedCellSize(ROW_HEIGHT);
        table.setPlaceholder(new Label());
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedItems().subscribe(this::summarise);
        for (Column column : Column.values()) {
            if (column != Column.ERROR) {
                TableColumn<Row, Row> shown = new TableColumn<>(column.title());
                shown.setPrefWidth(width(column));
                shown.setComparator(column.order());
                shown.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
                shown.setCellFactory(owner -> new Cell(column));
                table.getColumns().add(shown);
            }
        }
        table.setRowFactory(owner -> {
            TableRow<Row> row = new TableRow<>();
            row.setOnMouseClicked(event -> watch(event.getClickCount() == 2 ? row.getItem() : null));
            return row;
        });
        table.setOnKeyPressed(event -> watch(
                event.getCode() == KeyCode.ENTER ? table.getSelectionModel().getSelectedItem() : null));
    }

    private void watch(@Nullable Row row) {
        if (row != null) {
            open.accept(Opening.of(row));
        }
    }

    private static double width(Column column) {
        return switch (column) {
            case FILE -> 150;
            case MAP, RULE, PATTERN -> 104;
            case SIDE -> 46;
            case ROUNDS -> 72;
            default -> 84;
        };
    }

    private static TextField field(String id, String prompt, String tip, double width) {
        TextField field = Controls.described(new TextField(), id, tip);
        field.setPromptText(prompt);
        field.setPrefWidth(width);
        return field;
    }

    private static final class Cell extends TableCell<Row, Row> {
        private final Column column;

        Cell(Column column) {
            this.column = column;
            setTextOverrun(column == Column.FILE ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
            setOnMouseEntered(event -> {
                Row row = getItem();
                String whole = row == null ? "" : (row.game() == null ? Column.ERROR : column).text(row);
                setTooltip(whole.isEmpty() ? null : Controls.tooltip(SafeText.escape(whole)));
            });
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            Row.Result result = row == null ? null : row.result();
            setText(row == null ? null : SafeText.escape(column.text(row)));
            pseudoClassStateChanged(WON, column == Column.RESULT && result == Row.Result.WIN);
            pseudoClassStateChanged(
                    LOST, result == Row.Result.UNREADABLE || (column == Column.RESULT && result == Row.Result.LOSS));
            pseudoClassStateChanged(DEAD, result != null && !result.counts());
        }
    }
}
