package fathom.viewer.ui.log;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.GameModel;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Events and bot output, with their filters and search. The chosen line is shown whole, wrapped, underneath. */
public final class LogView extends BorderPane {
    private static final String KINDS = "log.kinds";
    private static final int LONGEST_WRAPPED = 2000;

    private final GameModel game;
    private final Services services;
    private final LogModel model;
    private final LogList list;
    private final CustomTextField search = new CustomTextField();
    private final CheckComboBox<LogKind> kinds =
            new CheckComboBox<>(FXCollections.observableArrayList(LogKind.values()));
    private final ToggleButton teamA = Controls.toggle("log-a", "A", "List team A's lines");
    private final ToggleButton teamB = Controls.toggle("log-b", "B", "List team B's lines");
    private final ToggleButton focused =
            Controls.toggle("log-focused", "Focused", "List only the focused dragon's lines");

    public LogView(GameModel game, Services services) {
        this.game = game;
        this.services = services;
        setUpFilters();
        model = new LogModel(game, filter(), services.workers());
        list = new LogList(game, model);
        setUpSearch();
        Label whole = Controls.label("", "log-whole");
        whole.setId("log-line");
        whole.setWrapText(true);
        whole.setMaxWidth(Double.MAX_VALUE);
        model.currentProperty().subscribe(line -> {
            Controls.show(whole, line != LogModel.NO_LINE);
            String text = line == LogModel.NO_LINE ? "" : model.lines().text(line);
            whole.setText(text.substring(0, Math.min(text.length(), LONGEST_WRAPPED)));
        });
        kinds.getCheckModel().getCheckedItems().addListener((ListChangeListener<LogKind>) change -> {
            services.preferences().putAll(KINDS, kinds.getCheckModel().getCheckedItems());
            model.filter(filter());
        });
        for (ToggleButton toggle : new ToggleButton[] {teamA, teamB, focused}) {
            toggle.setOnAction(event -> model.filter(filter()));
        }
        game.focusProperty().addListener((property, before, now) -> model.filter(filter()));
        HBox filters = Controls.row(
                "filters",
                kinds,
                teamA,
                teamB,
                focused,
                Controls.spring(),
                Controls.button(
                        "log-copy",
                        MaterialDesignC.CONTENT_COPY,
                        "Copy the selected lines (Ctrl+C); Shift+click selects a range",
                        this::copy));
        setTop(new VBox(Controls.row("filters", search), filters));
        setCenter(list);
        setBottom(whole);
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    public void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, list.selectedText()));
    }

    public void close() {
        model.close();
    }

    private void setUpFilters() {
        Controls.described(kinds, "log-kinds", "The kinds of line to list");
        kinds.setTitle("Kinds");
        kinds.setShowCheckedCount(true);
        kinds.setPrefWidth(124);
        kinds.setMinWidth(60);
        kinds.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable LogKind kind) {
                return kind == null ? "" : kind.title();
            }

            @Override
            public LogKind fromString(String title) {
                throw new UnsupportedOperationException("kinds are chosen, never typed");
            }
        });
        services.preferences().choices(KINDS, LogKind.class, LogKind.DEFAULTS).forEach(kinds.getCheckModel()::check);
        teamA.setGraphic(Controls.badge(Team.A));
        teamB.setGraphic(Controls.badge(Team.B));
        teamA.setSelected(true);
        teamB.setSelected(true);
    }

    private void setUpSearch() {
        Label status = Controls.label("", "muted", "search-status");
        status.setId("log-status");
        status.setPrefWidth(110);
        status.textProperty().bind(model.statusProperty());
        Controls.described(
                search, "log-search", "Search (Ctrl+F): Enter next, Shift+Enter previous, Esc clear, r120 a round");
        search.setPromptText("Search, or r120");
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.setRight(status);
        HBox.setHgrow(search, Priority.ALWAYS);
        search.textProperty().addListener((property, before, now) -> model.search(now));
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                model.move(event.isShiftDown() ? -1 : 1);
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                list.requestFocus();
                event.consume();
            }
        });
    }

    private LogFilter filter() {
        Set<LogKind> chosen = EnumSet.noneOf(LogKind.class);
        chosen.addAll(kinds.getCheckModel().getCheckedItems());
        Set<Team> teams = EnumSet.noneOf(Team.class);
        Team.BOTH.stream()
                .filter(team -> (team == Team.A ? teamA : teamB).isSelected())
                .forEach(teams::add);
        return new LogFilter(chosen, teams, focused.isSelected() ? game.focus() : Board.NOBODY);
    }
}
