package fathom.viewer.ui.timeline;

import fathom.viewer.analysis.StepUnit;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.Stepper;
import java.util.Locale;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The buttons that move the playhead, its speed and step, and what the timeline says under the pointer. */
public final class Transport extends HBox {
    private final GameModel game;
    private final Playback playback;
    private final TimelineView timeline;
    private final Button charts;
    private final TextField round =
            Controls.described(new TextField(), "go-to-round", "Run to the end of a round (Ctrl+G)");

    public Transport(GameModel game, Playback playback, Stepper stepper, TimelineView timeline) {
        this.game = game;
        this.playback = playback;
        this.timeline = timeline;
        getStyleClass().add("transport");
        Button back = player("play-back", "Play backwards (Shift+Space)", Playback.State.BACKWARDS);
        back.getGraphic().setScaleX(-1);
        Button play = player("play", "Play or pause (Space)", Playback.State.FORWARDS);
        play.getStyleClass().add("primary");
        Label speed = Controls.label("", "speed");
        speed.setId("speed");
        playback.speedProperty()
                .subscribe(now -> speed.setText((now < 1 ? "1/" + Math.round(1 / now) : Math.round(now)) + "x"));
        Label reading = Controls.label("", "muted", "reading");
        reading.setId("reading");
        reading.textProperty().bind(timeline.readingProperty());
        reading.setPrefWidth(0);
        reading.setMaxWidth(Double.MAX_VALUE);
        setHgrow(reading, Priority.ALWAYS);
        round.setPromptText("To round");
        round.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,5}") ? change : null));
        round.setOnAction(event -> runToRound());
        charts = Controls.button(
                "charts", MaterialDesignC.CHART_LINE, "Charts", "Choose the timeline's charts", this::chooseCharts);
        getChildren()
                .addAll(
                        Controls.button(
                                "to-start",
                                MaterialDesignS.SKIP_BACKWARD,
                                "To the start (Home)",
                                () -> playback.jumpTo(0)),
                        Controls.button(
                                "step-back",
                                MaterialDesignS.SKIP_PREVIOUS,
                                "Step back (Left)",
                                () -> playback.step(-1)),
                        back,
                        play,
                        Controls.button("step", MaterialDesignS.SKIP_NEXT, "Step (Right)", () -> playback.step(1)),
                        Controls.button(
                                "to-end",
                                MaterialDesignS.SKIP_FORWARD,
                                "To the end (End)",
                                () -> playback.jumpTo(Integer.MAX_VALUE)),
                        Controls.row(
                                "group",
                                Controls.button(
                                        "slower",
                                        MaterialDesignM.MINUS,
                                        "Half the speed (-)",
                                        () -> playback.scaleSpeed(0.5)),
                                speed,
                                Controls.button(
                                        "faster",
                                        MaterialDesignP.PLUS,
                                        "Twice the speed (+)",
                                        () -> playback.scaleSpeed(2))),
                        units(),
                        Controls.button(
                                "step-into",
                                MaterialDesignD.DEBUG_STEP_INTO,
                                "Step into",
                                "Walk through this decision, stage by stage (F7)",
                                () -> stepper.forward(playback)),
                        round,
                        reading,
                        charts);
    }

    public void askForRound() {
        round.requestFocus();
    }

    private HBox units() {
        return Controls.row(
                "group",
                Controls.label("Step by", "muted", "lead-in"),
                unit(StepUnit.ROUND, "Round", "Step a round at a time (1)"),
                unit(StepUnit.TURN, "Turn", "Step a turn at a time (2)"),
                unit(StepUnit.EVENT, "Event", "Step an event at a time (3)"),
                unit(StepUnit.DRAGON, "Dragon", "Step through the focused dragon's own turns (4)"));
    }

    private void runToRound() {
        if (!round.getText().isEmpty()) {
            playback.runTo(Integer.parseInt(round.getText()));
        }
        round.clear();
        timeline.requestFocus();
    }

    private Button player(String id, String tip, Playback.State direction) {
        Button button = Controls.button(id, MaterialDesignP.PLAY, tip, () -> playback.toggle(direction));
        FontIcon icon = (FontIcon) button.getGraphic();
        playback.stateProperty()
                .subscribe(now -> icon.setIconCode(now == direction ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
        return button;
    }

    private ToggleButton unit(StepUnit unit, String text, String tip) {
        ToggleButton button = Controls.toggle("by-" + text.toLowerCase(Locale.ROOT), text, tip);
        button.setOnAction(event -> {
            playback.unitProperty().set(unit);
            button.setSelected(true);
        });
        playback.unitProperty().subscribe(now -> button.setSelected(now == unit));
        return button;
    }

    private void chooseCharts() {
        ContextMenu menu = new ContextMenu();
        for (Chart chart : Chart.values()) {
            boolean recorded = chart.peak(game.timeline()) >= 0;
            CheckMenuItem item = new CheckMenuItem(chart.title() + (recorded ? "" : " (not in this game)"));
            item.setId("chart-" + chart);
            item.setDisable(!recorded);
            item.setSelected(recorded && timeline.chosenCharts().contains(chart));
            item.setOnAction(event -> timeline.choose(chart, item.isSelected()));
            menu.getItems().add(item);
        }
        menu.show(charts, Side.TOP, 0, 0);
    }
}
