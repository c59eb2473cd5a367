package fathom.viewer.ui.inspector;

import fathom.engine.rules.Board;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.mind.BeliefsTopic;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.MovesTopic;
import fathom.viewer.ui.mind.SafetyTopic;
import fathom.viewer.ui.mind.SonarTopic;
import fathom.viewer.ui.mind.Spotlight;
import fathom.viewer.ui.mind.TeamTopic;
import fathom.viewer.ui.mind.Topic;
import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The inspector's facts, and a tab for each side of the focused dragon's mind. A tab brings its overlays with it. */
public final class InspectorTabs extends BorderPane {
    private final GameModel game;
    private final InspectorView facts;
    private final MindView mindView;
    private final Spotlight spotlight;
    private final HBox tabs = Controls.row("filters");
    private final ToggleGroup group = new ToggleGroup();
    private @Nullable Topic topic;
    private boolean stale;

    public InspectorTabs(GameModel game, MindModel mind, Services services) {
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
        mind.changed().listen(this::refreshSoon);
        game.settledProperty().addListener((property, before, now) -> refreshSoon());
        game.pinnedProperty().addListener((property, before, now) -> refreshSoon());
        game.overlaysProperty().addListener((property, before, now) -> refreshSoon());
    }

    public boolean isWorking() {
        return stale || (topic != null && topic.isWorking());
    }

    /** Chooses a tab by its name, in any case. */
    public void choose(String name) {
        if (tabs.lookup("#tab-" + name.toLowerCase(Locale.ROOT)) instanceof ToggleButton tab) {
            tab.fire();
        }
    }

    public void refreshSoon() {
        if (topic != null && !stale) {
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
        if (topic != null) {
            mindView.show(topic);
        }
    }
}
