package fathom.viewer.ui.dragons;

import fathom.engine.api.Team;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.mind.Roster;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.mind.MindModel;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.SortedList;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Every dragon so far, sortable. Choosing one focuses it. */
public final class DragonList extends BorderPane {
    private static final PseudoClass DEAD = PseudoClass.getPseudoClass("dead");

    private final GameModel game;
    private final MindModel mind;
    private final TableColumn<DragonRow, DragonRow> age;
    private final TableColumn<DragonRow, DragonRow> traced;
    private @Nullable Roster roster;
    private String tracedName = "";
    private final ObservableList<DragonRow> rows = FXCollections.observableArrayList();
    private final TableView<DragonRow> table = new TableView<>();
    private final ToggleButton showA = filter("show-a", "A", "List team A");
    private final ToggleButton showB = filter("show-b", "B", "List team B");
    private final ToggleButton showDead = filter("show-dead", "Dead", "List the dead too");
    private final Label count = Controls.label("", "muted");
    private boolean refreshing;

    public DragonList(GameModel game, MindModel mind) {
        this.mind = mind;
        this.game = game;
        showA.setGraphic(Controls.badge(Team.A));
        showB.setGraphic(Controls.badge(Team.B));
        SortedList<DragonRow> sorted = new SortedList<>(rows);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setId("dragons");
        table.setItems(sorted);
        table.setFixedCellSize(21);
        table.setPlaceholder(Controls.label("No dragon matches these filters", "muted"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_LAST_COLUMN);
        column("Id", 62, Comparator.comparingInt(DragonRow::id), row -> "#" + row.id());
        column("Len", 40, Comparator.comparingInt(DragonRow::length), row -> Integer.toString(row.length()));
        age = column("Age", 40, Comparator.comparingInt(DragonRow::age), row -> Integer.toString(row.age()));
        traced = column("Value", 70, Comparator.comparing(this::traced), this::traced);
        traced.setVisible(false);
        mind.changed().listen(this::showTraced);
        column(
                "Died",
                70,
                Comparator.comparingInt(DragonRow::died),
                row -> row.isAlive() ? "" : "r" + row.died() + " " + row.cause());
        table.getSelectionModel().selectedItemProperty().addListener((property, before, row) -> {
            if (row != null && !refreshing && row.id() != game.focus()) {
                game.go(Link.dragon(row.id()));
            }
        });
        setTop(Controls.row("filters", showA, showB, showDead, Controls.spring(), count));
        setCenter(table);
        game.settledProperty().subscribe(this::refresh);
        game.focusProperty().addListener((property, before, now) -> selectFocused(true));
        refresh();
        selectFocused(true);
    }

    private ToggleButton filter(String id, String text, String tip) {
        ToggleButton button = Controls.toggle(id, text, tip);
        button.setSelected(true);
        button.setOnAction(event -> refresh());
        return button;
    }

    private void refresh() {
        showTraced();
        List<DragonRow> listed = DragonRow.all(game.timeline(), game.settled()).stream()
                .filter(row -> (row.team() == Team.A ? showA : showB).isSelected())
                .filter(row -> row.isAlive() || showDead.isSelected())
                .toList();
        count.setText(listed.stream().filter(DragonRow::isAlive).count() + " alive");
        if (!listed.equals(rows)) {
            refreshing = true;
            rows.setAll(listed);
            selectFocused(false);
        }
    }

    private void selectFocused(boolean scroll) {
        DragonRow selected = table.getSelectionModel().getSelectedItem();
        boolean chosenHere = selected != null && selected.id() == game.focus();
        refreshing = true;
        table.getSelectionModel().clearSelection();
        for (int i = 0; i < table.getItems().size(); i++) {
            if (table.getItems().get(i).id() == game.focus()) {
                table.getSelectionModel().select(i);
                if (scroll && !chosenHere) {
                    table.scrollTo(Math.max(0, i - 2));
                }
            }
        }
        refreshing = false;
    }

    private TableColumn<DragonRow, DragonRow> column(
            String title, double width, Comparator<DragonRow> order, Function<DragonRow, String> text) {
        boolean first = table.getColumns().isEmpty();
        TableColumn<DragonRow, DragonRow> column = new TableColumn<>(title);
        column.setId("by-" + title);
        column.setMinWidth(width);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setComparator(order);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(owner -> new Cell(text, first));
        table.getColumns().add(column);
        return column;
    }

    // While the board labels a team by a trace value, the list has a column of it in place of the age.
    private void showTraced() {
        Roster now = mind.roster(game.settled().moment());
        String name = mind.lens().labelBy();
        if (!Objects.equals(now, roster) || !name.equals(tracedName)) {
            roster = now;
            tracedName = name;
            traced.setText(SafeText.escape(name));
            traced.setVisible(!name.isEmpty());
            age.setVisible(name.isEmpty());
            table.refresh();
        }
    }

    private String traced(DragonRow row) {
        return Optional.ofNullable(roster)
                .flatMap(team -> team.member(row.id()))
                .map(member -> member.values().get(tracedName))
                .map(value -> SafeText.escape(Items.text(value)))
                .orElse("");
    }

    private static final class Cell extends TableCell<DragonRow, DragonRow> {
        private final Function<DragonRow, String> text;
        private final boolean badged;
        private String badge = "";

        Cell(Function<DragonRow, String> text, boolean badged) {
            this.text = text;
            this.badged = badged;
        }

        @Override
        protected void updateItem(@Nullable DragonRow row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null ? null : text.apply(row));
            pseudoClassStateChanged(DEAD, row != null && !row.isAlive());
            // A new icon has to be styled, so one is made only when it would look different.
            String wanted = row == null || !badged ? "" : row.team() + " " + row.queen();
            if (!wanted.equals(badge)) {
                badge = wanted;
                setGraphic(row == null ? null : icon(row));
            }
        }

        private static FontIcon icon(DragonRow row) {
            FontIcon icon = Controls.badge(row.team());
            if (row.queen()) {
                icon.setIconCode(MaterialDesignC.CROWN);
                icon.getStyleClass().add("queen");
            }
            return icon;
        }
    }
}
