package fathom.viewer.ui.game;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.rules.Lead;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.Outcome;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.ui.common.Controls;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The line above the board: who plays whom, who leads and why, and where the playhead is. */
public final class GameHeader extends HBox {
    private static final double LONGEST_NAME = 170;

    private final GameModel game;
    private final Label round = Controls.label("", "round");
    private final Label detail = Controls.label("", "muted");
    private final Label lead = Controls.label("");
    private final Label live = chip("", "The engine is still playing this game");
    private final Label fork = Controls.label("", "chip", "fork-chip");
    private final Button save;

    public GameHeader(GameModel game, Runnable onSave, Runnable onFork) {
        this.game = game;
        Timeline timeline = game.timeline();
        getStyleClass().add("game-header");
        round.setId("round");
        detail.setId("moment");
        lead.setId("lead");
        save = Controls.button(
                "save", MaterialDesignC.CONTENT_SAVE_OUTLINE, "Save", "Save as a replay (Ctrl+S)", onSave);
        Label map = Controls.label(SafeText.escape(timeline.map().name()), "title");
        map.setMaxWidth(LONGEST_NAME);
        getChildren().addAll(map, team(Team.A), team(Team.B), fork, live);
        fork.setId("fork-chip");
        fork.setMinWidth(USE_PREF_SIZE);
        fork.setOnMouseClicked(event -> onFork.run());
        Controls.show(fork, false);
        if (timeline.isUnderOldRules()) {
            getChildren().add(chip("old rules", "Played before queens and free sprints. It is shown as recorded."));
        }
        if (!timeline.timetable().isKnown()) {
            getChildren()
                    .add(chip(timeline.timetable().isEstimate() ? "countdowns estimated" : "countdowns unknown", """
                            The contest server removes beds and countdowns, and no map at hand explains the spawns.
                            A re-run of a bot that reads them may differ, and the game cannot be forked.
                            Put its map beside the file, and open it again."""));
        }
        // These change on every frame, and fixed sizes keep their neighbours still.
        fix(round, 112);
        detail.setPrefWidth(120);
        detail.setMaxWidth(Double.MAX_VALUE);
        setHgrow(detail, Priority.ALWAYS);

        Region gap = new Region();
        gap.setPrefWidth(12);
        getChildren().addAll(save, gap, round, detail, lead);
        game.positionProperty().subscribe(this::refresh);
        game.timelineProperty().subscribe(this::refresh);
        refresh();
    }

    /** Adds a control after the two teams' names. */
    public void addAfterTeams(Node control) {
        getChildren().add(getChildren().indexOf(fork), control);
    }

    public void showOrigin(Origin origin) {
        if (fork.isVisible()) {
            return;
        }
        fork.setText("fork at round " + origin.round());
        fork.setTooltip(Controls.tooltip(SafeText.escape("This is " + origin.describe())));
        Controls.show(fork, true);
    }

    /** @param status what the engine is doing, or empty for a game that is over */
    public void showLive(String status, boolean unsaved) {
        live.setText(status);
        Controls.show(live, !status.isEmpty());
        Controls.show(save, unsaved);
    }

    private void refresh() {
        Timeline timeline = game.timeline();
        Caption caption = Caption.of(timeline, game.moment());
        round.setText("ROUND " + caption.round());
        detail.setText(caption.detail());
        Board board = game.position().board();
        boolean over = game.moment() == timeline.end() && timeline.result().terminated();
        lead.setText(
                over
                        ? Outcome.describe(timeline)
                        : words(Lead.of(board.standing(Team.A), board.standing(Team.B), !timeline.isUnderOldRules())));
    }

    private static String words(Lead lead) {
        if (lead.leader() == null) {
            return "Level on every rule";
        }
        return lead.leader() + " leads: " + lead.rule().words() + ", " + lead.ahead() + " to " + lead.behind();
    }

    private Label team(Team team) {
        String bot = SafeText.escape(game.timeline().header().bot(team));
        Label label = new Label(team + (bot.isEmpty() ? "" : "  " + bot), Controls.badge(team));
        label.setMaxWidth(LONGEST_NAME);
        label.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        return Controls.described(
                label, "bot-" + team, "Team " + team + ": " + (bot.isEmpty() ? "name not recorded" : bot));
    }

    private static Label chip(String text, String tip) {
        Label chip = Controls.described(Controls.label(text, "chip"), "chip", tip);
        chip.setMinWidth(USE_PREF_SIZE);
        return chip;
    }

    private static void fix(Label label, double width) {
        label.setMinWidth(width);
        label.setPrefWidth(width);
    }
}
