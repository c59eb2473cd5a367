package fathom.viewer.ui.inspector;

import fathom.engine.rules.Board;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.BeliefsTopic;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.MovesTopic;
import fathom.viewer.ui.mind.SafetyTopic;
import fathom.viewer.ui.mind.SonarTopic;
import fathom.viewer.ui.mind.Spotlight;
import fathom.viewer.ui.mind.StepTopic;
import fathom.viewer.ui.mind.Stepper;
import fathom.viewer.ui.mind.TeamTopic;
import fathom.viewer.ui.mind.Topic;
import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The inspector's facts, and a tab for each side of the focused dragon's mind. A tab brings its overlays with it. */
public final class InspectorTabs extends BorderPane {
    private final GameModel game;
    private final InspectorView facts;
    private final MindView mindView;
    private final Spotlight spotlight;
    private final HBox tabs = Controls.row("filters");
    private final ToggleGroup group = new ToggleGroup();
    private final Stepper stepper;
    private final Topic stepTopic;
    private final HBox stepBar;
    private @Nullable Topic topic;
    private boolean stale;

    public InspectorTabs(GameModel game, MindModel mind, Playback playback, Services services) {
        stepper = mind.stepper();
        stepTopic = new StepTopic(game, mind);
        stepBar = stepBar(playback);
        this.game = game;
        spotlight = new Spotlight(game);
        facts = new InspectorView(game, services);
        mindView = new MindView(game, mind, services);
        add("Facts", "What is true of the hovered or pinned thing", null).setSelected(true);
        add(
                "Moves",
                "How its bot scored its moves. Click a tile to ask why not there.",
                new MovesTopic(game, mind, services.workers()));
        add(
                "Safety",
                "How safe each landing was thought to be, and was",
                new SafetyTopic(game, mind, services.workers()));
        add("Beliefs", "What it believed, against the truth", new BeliefsTopic(game, mind, services.workers()));
        add("Sonar", "What it heard and sent, decoded", new SonarTopic(game));
        add("Team", "Its team's roles, plans and knowledge", new TeamTopic(game, mind, services.workers()));
        setTop(tabs);
        setCenter(facts);
        refreshSoon();
        mind.changed().listen(this::refreshSoon);
        game.settledProperty().addListener((property, before, now) -> refreshSoon());
        game.pinnedProperty().addListener((property, before, now) -> refreshSoon());
        game.overlaysProperty().addListener((property, before, now) -> refreshSoon());
    }

    public boolean isWorking() {
        return stale || (topic != null && topic.isWorking());
    }

    public String chosen() {
        return ((ToggleButton) group.getSelectedToggle()).getText();
    }

    /** Chooses a tab by its name, in any case. */
    public void choose(String name) {
        group.getToggles().stream()
                .map(ToggleButton.class::cast)
                .filter(tab -> tab.getText().equalsIgnoreCase(name))
                .forEach(ToggleButton::fire);
    }

    public void refreshSoon() {
        if ((topic != null || stepper.isInside() || stepBar.equals(getTop())) && !stale) {
            stale = true;
            Platform.runLater(this::refresh);
        }
    }

    public void close() {
        if (topic != null) {
            topic.leave();
            spotlight.off();
        }
    }

    private ToggleButton add(String name, String tip, @Nullable Topic shown) {
        ToggleButton tab = Controls.toggle("tab-" + name.toLowerCase(Locale.ROOT), name, tip);
        tab.setToggleGroup(group);
        tab.setOnAction(event -> {
            tab.setSelected(true);
            close();
            topic = shown;
            setCenter(shown == null ? facts : mindView);
            if (shown != null) {
                if (game.focus() == Board.NOBODY) {
                    game.focusQueen();
                }
                spotlight.on(shown.overlays());
                shown.enter();
            }
            refreshSoon();
        });
        tabs.getChildren().add(tab);
        return tab;
    }

    private void refresh() {
        stale = false;
        Topic shown = stepper.isInside() ? stepTopic : topic;
        setTop(stepper.isInside() ? stepBar : tabs);
        setCenter(shown == null ? facts : mindView);
        if (shown != null) {
            mindView.show(shown);
        }
    }

    private HBox stepBar(Playback playback) {
        return Controls.row(
                "filters",
                Controls.button(
                        "stage-back", MaterialDesignC.CHEVRON_LEFT, "Back", "The step before (Left)", stepper::back),
                Controls.button(
                        "stage-next",
                        MaterialDesignC.CHEVRON_RIGHT,
                        "Next",
                        "The next step (Right or F7)",
                        () -> stepper.forward(playback)),
                Controls.spring(),
                Controls.button(
                        "step-out",
                        MaterialDesignD.DEBUG_STEP_OUT,
                        "Step out",
                        "Back to the whole turn (F8 or Esc)",
                        stepper::out));
    }
}
