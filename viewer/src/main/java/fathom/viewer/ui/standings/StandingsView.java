package fathom.viewer.ui.standings;

import fathom.engine.api.Team;
import fathom.viewer.analysis.Outcome;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.GameModel;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The result and why, and the standings at the playhead with the deciding rule marked. */
public final class StandingsView extends ScrollPane {
    private static final PseudoClass DECIDES = PseudoClass.getPseudoClass("decides");

    private record Row(HBox box, Label a, Label b) {}

    private final GameModel game;
    private final Label result = Controls.label("", "result");
    private final List<Row> rows = new ArrayList<>();

    public StandingsView(GameModel game) {
        this.game = game;
        result.setId("result");
        result.setWrapText(true);
        result.setMinHeight(USE_PREF_SIZE);
        VBox table = new VBox(result, Controls.row("standing", Controls.spring(), heading(Team.A), heading(Team.B)));
        table.getStyleClass().add("standings");
        for (StandingsTable.Line line : StandingsTable.of(game.timeline(), game.settled())) {
            Label name = line.minor() ? Controls.label(line.name(), "minor", "muted") : Controls.label(line.name());
            Label a = Controls.label("", "figure");
            Label b = Controls.label("", "figure");
            rows.add(new Row(Controls.row("standing", name, Controls.spring(), a, b), a, b));
        }
        rows.forEach(row -> table.getChildren().add(row.box()));
        setContent(table);
        setFitToWidth(true);
        game.settledProperty().subscribe(this::refresh);
        game.settledTimelineProperty().subscribe(this::refresh);
        refresh();
    }

    private void refresh() {
        result.setText("Result: " + Outcome.describe(game.timeline()));
        List<StandingsTable.Line> lines = StandingsTable.of(game.timeline(), game.settled());
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).a().setText(Integer.toString(lines.get(i).a()));
            rows.get(i).b().setText(Integer.toString(lines.get(i).b()));
            rows.get(i).box().pseudoClassStateChanged(DECIDES, lines.get(i).decides());
        }
    }

    private static Label heading(Team team) {
        Label label = Controls.label(team.toString(), "figure");
        label.setGraphic(Controls.badge(team));
        return label;
    }
}
