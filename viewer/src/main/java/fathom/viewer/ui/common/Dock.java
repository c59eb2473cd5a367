package fathom.viewer.ui.common;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The board, with a column of sections on either side. None of them ever covers it. */
public final class Dock extends HBox {
    private static final double NARROWEST = 230;
    private static final double WIDEST = 900;
    private static final double TOOL_WIDTH = 340;

    private final Preferences preferences;
    private final List<Section> sections;
    private final List<Column> columns;
    private boolean filled;
    private boolean boardOnly;
    private @Nullable Node tool;

    public Dock(Region board, List<Section> sections, Preferences preferences) {
        this.sections = sections;
        this.preferences = preferences;
        Column left = new Column(true, 264);
        Column right = new Column(false, 370);
        columns = List.of(left, right);
        board.setMinWidth(320);
        board.setPrefWidth(320);
        setHgrow(board, Priority.ALWAYS);
        getChildren().addAll(left.place, left.grip, board, right.grip, right.place);
        sections.forEach(section -> section.onMoved(this::arrange));
        arrange();
    }

    /** Builds the sections. Until then the columns only hold their places, so that the board comes first. */
    public void fill() {
        filled = true;
        arrange();
    }

    /** Gives the left column to a tool, or back to its sections. */
    public void showTool(@Nullable Node shown) {
        tool = shown;
        arrange();
    }

    public void showBoardOnly(boolean only) {
        boardOnly = only;
        columns.forEach(Column::show);
    }

    /** Lays the sections out as the preferences now have them. */
    public void arrange() {
        if (filled) {
            columns.forEach(column -> column.panes.getItems().retainAll(column.members()));
            sections.forEach(Section::refresh);
            columns.forEach(Column::arrange);
        }
        columns.forEach(Column::show);
    }

    private final class Column {
        private final SplitPane panes = new SplitPane();
        private final BorderPane place = new BorderPane();
        private final Region grip = new Region();
        private final boolean left;
        private final double defaultWidth;

        Column(boolean left, double defaultWidth) {
            this.left = left;
            this.defaultWidth = defaultWidth;
            panes.setOrientation(Orientation.VERTICAL);
            place.setMinWidth(NARROWEST);
            panes.setMinWidth(0);
            panes.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> rememberDividers());
            grip.getStyleClass().add("grip");
            grip.setCursor(Cursor.H_RESIZE);
            grip.setOnMouseDragged(event -> {
                double wanted = place.getWidth() + (left ? event.getX() : -event.getX());
                preferences.put(widthKey(), Math.round(Math.max(NARROWEST, Math.min(WIDEST, wanted))));
                show();
            });
        }

        List<Section> members() {
            return sections.stream().filter(section -> section.isLeft() == left).toList();
        }

        void arrange() {
            place.setCenter(hasTool() ? tool : panes);
            List<Section> members = members();
            if (!panes.getItems().equals(members)) {
                panes.getItems().setAll(members);
            }
            for (int i = 0; i + 1 < members.size(); i++) {
                panes.setDividerPosition(
                        i,
                        preferences.number(
                                dividerKey(i), left || members.size() != 2 ? (i + 1.0) / members.size() : 0.68, 0, 1));
            }
        }

        void show() {
            place.setPrefWidth(
                    preferences.number(widthKey(), hasTool() ? TOOL_WIDTH : defaultWidth, NARROWEST, WIDEST));
            for (Node node : List.of(place, grip)) {
                Controls.show(node, !boardOnly && (hasTool() || !members().isEmpty()));
            }
        }

        private void rememberDividers() {
            for (int i = 0; i < panes.getDividers().size() && members().stream().noneMatch(Section::isFolded); i++) {
                preferences.put(dividerKey(i), panes.getDividerPositions()[i]);
            }
        }

        private String widthKey() {
            return hasTool() ? "dock.tool" : left ? "dock.left" : "dock.right";
        }

        private boolean hasTool() {
            return left && tool != null;
        }

        private String dividerKey(int index) {
            return "divider." + members().get(index).key() + "."
                    + members().get(index + 1).key();
        }
    }
}
