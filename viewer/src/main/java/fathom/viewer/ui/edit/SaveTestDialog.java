package fathom.viewer.ui.edit;

import fathom.engine.io.InputException;
import fathom.engine.protocol.ActionText;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.edit.Expectation;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Services;
import java.nio.file.Path;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.Window;

/** Asks what a turn's test should assert. It stays open, with the reason, until the test is written. */
final class SaveTestDialog extends Dialog<ButtonType> {
    private final Services services;
    private final RadioButton play =
            Controls.described(new RadioButton("play"), "must-play", "Only this action passes");
    private final TextField action = field("test-action", "Such as MOVE NE, SPLIT 2 or SUICIDE");
    private final TextField name = field("test-name", "The name of the test's class");
    private final TextField project = field("test-project", "The folder of your bot's project");
    private final Label problem = Controls.label("", "problem");
    private final Node save;

    SaveTestDialog(Window owner, Services services, Timeline timeline, Explanation turn) {
        this.services = services;
        RadioButton avoid = Controls.described(new RadioButton("avoid"), "must-avoid", "Any other action passes");
        new ToggleGroup().getToggles().addAll(avoid, play);
        avoid.setSelected(true);
        action.setText(turn.played().action().toString());
        name.setPromptText("Round" + turn.round() + "Dragon" + turn.dragon() + "Test");
        problem.setId("problem");
        problem.setWrapText(true);
        HBox wish = Controls.row("filters", avoid, play, action);
        wish.setStyle("-fx-spacing: 12");

        GridPane form = new GridPane();
        form.getStyleClass().add("form");
        form.getColumnConstraints().addAll(new ColumnConstraints(96), new ColumnConstraints(348));
        form.addRow(0, new Label("The bot must"), wish);
        form.addRow(1, new Label("Name"), Controls.row("filters", name));
        form.addRow(2, new Label("Project"), Controls.row("filters", project));
        form.add(problem, 0, 3, 2, 1);

        initOwner(owner);
        setTitle("Save round " + turn.round() + ", dragon " + turn.dragon() + " as a test");
        getDialogPane().setContent(form);
        ButtonType done = new ButtonType("Save", ButtonBar.ButtonData.OK_DONE);
        getDialogPane().getButtonTypes().addAll(done, ButtonType.CANCEL);
        save = getDialogPane().lookupButton(done);
        save.setId("write-test");
        save.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            write(timeline, turn);
        });
        new Latest(services.workers())
                .run(
                        () -> Expectation.projectOf(turn.bot()),
                        found -> found.ifPresent(folder -> project.setText(folder.toString())),
                        this::refuse);
    }

    private void write(Timeline timeline, Explanation turn) {
        String typed = action.getText();
        String type = name.getText().strip();
        String folder = project.getText().strip();
        boolean plays = play.isSelected();
        save.setDisable(true);
        new Latest(services.workers())
                .run(
                        () -> {
                            if (folder.isEmpty()) {
                                throw new InputException("Give the folder of the project that the test belongs in");
                            }
                            return new Expectation(ActionText.parse(typed), plays, type)
                                    .save(timeline, turn.turn(), turn.bot(), Path.of(folder));
                        },
                        saved -> {
                            close();
                            services.report().accept("Saved " + saved.test());
                        },
                        this::refuse);
    }

    private void refuse(Throwable failure) {
        problem.setText(SafeText.escape(Failures.describe(failure)));
        save.setDisable(false);
    }

    private static TextField field(String id, String tip) {
        TextField field = Controls.described(new TextField(), id, tip);
        HBox.setHgrow(field, Priority.ALWAYS);
        return field;
    }
}
