package fathom.viewer.ui.live;

import fathom.engine.host.ExternalProgram;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.io.Seeds;
import fathom.engine.map.Maps;
import fathom.viewer.analysis.Failures;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Services;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** Picks a map, two bots and a seed. It stays open, with the reason, until they load. */
public final class NewGameDialog extends Dialog<ButtonType> {
    private static final int MOST_LINES = 12;

    private final Services services;
    private final Chooser map;
    private final Chooser botA;
    private final Chooser botB;
    private final TextField seed = new TextField();
    private final CheckBox paused = new CheckBox("Start paused, and play only when stepped");
    private final CheckBox sandbox = new CheckBox("Run C, C++ and Python bots in the judge's sandbox");
    private final Label problem = Controls.label("", "problem");
    private final Button start;

    public NewGameDialog(Window owner, Services services, Consumer<LiveGame> onStarted) {
        this.services = services;
        Preferences last = services.preferences();
        map = new Chooser("map", "the map", Maps.names(), last.text("new.map", Maps.DEFAULT));
        botA = new Chooser("bot-a", "team A's bot", Players.builtinNames(), last.text("new.a", Players.BUILTIN));
        botB = new Chooser("bot-b", "team B's bot", Players.builtinNames(), last.text("new.b", Players.BUILTIN));
        Controls.described(seed, "seed", "The match seed, in decimal or with 0x")
                .setPromptText("random");
        HBox.setHgrow(seed, Priority.ALWAYS);
        paused.setId("start-paused");
        sandbox.setId("sandbox");
        problem.setId("problem");
        problem.setWrapText(true);
        problem.setMinHeight(Region.USE_PREF_SIZE);
        GridPane form = new GridPane();
        form.getStyleClass().add("form");
        form.getColumnConstraints().addAll(new ColumnConstraints(64), new ColumnConstraints(380));
        form.addRow(0, new Label("Map"), map);
        form.addRow(1, new Label("Team A"), botA);
        form.addRow(2, new Label("Team B"), botB);
        form.addRow(3, new Label("Seed"), Controls.row("filters", seed));
        form.add(Controls.row("filters", paused), 1, 4);
        form.add(Controls.row("filters", sandbox), 1, 5);
        form.add(problem, 0, 6, 2, 1);
        initOwner(owner);
        setTitle("New game");
        getDialogPane().setContent(form);
        ButtonType play = new ButtonType("Start", ButtonBar.ButtonData.OK_DONE);
        getDialogPane().getButtonTypes().addAll(play, ButtonType.CANCEL);
        start = (Button) getDialogPane().lookupButton(play);
        start.setId("start");
        start.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            load(onStarted);
        });
    }

    private void load(Consumer<LiveGame> onStarted) {
        GameSpec spec;
        try {
            long chosen = Seeds.typed(seed.getText())
                    .orElse(ThreadLocalRandom.current().nextLong());
            spec = new GameSpec(map.value(), botA.value(), botB.value(), chosen, paused.isSelected());
        } catch (InputException e) {
            refuse(e);
            return;
        }
        boolean judged = sandbox.isSelected();
        start.setDisable(true);
        start.setText("Loading…");
        problem.setText("");
        new Latest(services.workers())
                .run(
                        () -> LiveGame.open(judged ? sandboxed(spec) : spec, services.workers(), services.report()),
                        game -> begin(spec, game, onStarted),
                        this::refuse);
    }

    private static GameSpec sandboxed(GameSpec spec) {
        String a = Players.in(ExternalProgram.Place.SANDBOX, spec.botA());
        String b = Players.in(ExternalProgram.Place.SANDBOX, spec.botB());
        return new GameSpec(spec.map(), a, b, spec.seed(), spec.waits());
    }

    private void begin(GameSpec spec, LiveGame game, Consumer<LiveGame> onStarted) {
        if (!isShowing()) {
            game.close();
            return;
        }
        services.preferences().put("new.map", spec.map());
        services.preferences().put("new.a", spec.botA());
        services.preferences().put("new.b", spec.botB());
        close();
        onStarted.accept(game);
    }

    private void refuse(Throwable failure) {
        problem.setText(Failures.inFull(failure).lines().limit(MOST_LINES).collect(Collectors.joining("\n")));
        getDialogPane().getScene().getWindow().sizeToScene();
        start.setText("Start");
        start.setDisable(false);
    }
}
