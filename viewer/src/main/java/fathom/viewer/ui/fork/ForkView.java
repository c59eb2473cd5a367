package fathom.viewer.ui.fork;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Team;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.protocol.ActionText;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.fork.StandIn;
import fathom.viewer.analysis.fork.Trial;
import fathom.viewer.analysis.threat.ThreatText;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.live.Chooser;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Sheet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The fork tool's controls, over the tree of forks. */
final class ForkView extends BorderPane {
    private final Bench bench;
    private final GameModel game;
    private final Composer composer;
    private final Family family;
    private final Label turn = Controls.label("", "title");
    private final ToggleButton hand = Controls.toggle(
            "take-over",
            MaterialDesignG.GAMEPAD_VARIANT_OUTLINE,
            "Play this dragon with the mouse or the arrow keys (P)");
    private final TextField action = Controls.described(new TextField(), "fork-action", "MOVE NE, SPLIT 2 or SUICIDE");
    private final Label preview = Controls.label("", "note", "wrapped");
    private final Map<Team, Chooser> bots = new EnumMap<>(Team.class);
    private final Button play;
    private final Button fork;
    private final ToggleButton compare = Controls.toggle(
            "fork-compare", MaterialDesignC.COMPARE, "Both boards on one playhead, and both games' charts");
    private final ProgressBar progress = new ProgressBar(0);
    private final HBox opening;
    private final Sheet tree;
    private String mistake = "";
    private @Nullable Action written;

    ForkView(Bench bench, Composer composer, Family family, Runnable onPlay, Runnable onFork) {
        this.bench = bench;
        this.composer = composer;
        this.family = family;
        game = bench.game();
        setId("fork-tool");
        hand.setText("Take over");
        hand.setOnAction(event -> {
            if (composer.isInHand()) {
                composer.release();
            } else {
                composer.takeOver();
            }
            hand.setSelected(composer.isInHand());
        });
        action.textProperty().addListener((property, before, now) -> typed(now));
        action.setOnAction(event -> {
            if (mistake.isEmpty()) {
                onPlay.run();
            }
        });
        action.setPrefColumnCount(0);
        HBox.setHgrow(action, Priority.ALWAYS);
        preview.setId("fork-preview");
        preview.setMinHeight(66);
        preview.setAlignment(Pos.TOP_LEFT);
        play = Controls.button(
                "fork-play",
                MaterialDesignS.SKIP_NEXT,
                "Play this move",
                "Play it, and stop at this dragon's next turn. A past turn is played in a fork. (Enter)",
                onPlay);
        fork = Controls.button(
                "fork-on",
                MaterialDesignS.SOURCE_FORK,
                "Fork and play on",
                "Let both teams play on to the end, in a new tab",
                onFork);
        List.of(play, fork).forEach(button -> button.getStyleClass().add("solid"));
        opening = Controls.row(
                "filters",
                Controls.label("Bringing bots up to date", "muted"),
                progress,
                Controls.button("fork-cancel", MaterialDesignC.CLOSE, "Stop", family::cancel));
        tree = new Sheet(game::go, none -> {});
        tree.setId("fork-tree");
        compare.setText("Compare with its parent");
        compare.getStyleClass().add("solid");
        compare.setOnAction(event -> {
            compare.setSelected(game.comparedProperty().get().isPresent());
            family.compare(!compare.isSelected());
        });
        setTop(form());
        setCenter(tree);
        composer.changed().listen(this::refresh);
        family.changed().listen(this::refreshAll);
        game.settledProperty().addListener((property, before, now) -> refresh());
        game.focusProperty().addListener((property, before, now) -> refresh());
        game.settledTimelineProperty().addListener((property, before, now) -> refreshAll());
        game.comparedProperty().addListener((property, before, now) -> refreshAll());
        sceneProperty().addListener((property, before, now) -> refreshAll());
        refreshAll();
    }

    String bot(Team team) {
        String typed = Objects.requireNonNull(bots.get(team)).value();
        return typed.isEmpty() ? family.botFor(team) : typed;
    }

    private VBox form() {
        VBox form = new VBox(
                Controls.row("filters", turn, Controls.spring(), hand),
                Controls.row(
                        "filters",
                        action,
                        step(Direction.W, MaterialDesignA.ARROW_LEFT),
                        step(Direction.N, MaterialDesignA.ARROW_UP),
                        step(Direction.S, MaterialDesignA.ARROW_DOWN),
                        step(Direction.E, MaterialDesignA.ARROW_RIGHT),
                        Controls.button(
                                "fork-undo",
                                MaterialDesignB.BACKSPACE_OUTLINE,
                                "Take a step back (Backspace)",
                                composer::undo)),
                Controls.row("facts", preview));
        List<String> known = Stream.concat(Stream.of(StandIn.NAME), Players.builtinNames().stream())
                .toList();
        for (Team team : Team.BOTH) {
            Chooser chooser = new Chooser("fork-bot-" + team, "who plays " + team + " in a fork", known, "");
            Label name = new Label(team.name(), Controls.badge(team));
            name.setMinWidth(30);
            chooser.getChildren().add(0, name);
            bots.put(team, chooser);
            form.getChildren().add(chooser);
        }
        form.getChildren().addAll(Controls.row("filters", play, fork), Controls.row("filters", compare), opening);
        form.getStyleClass().add("fork-form");
        return form;
    }

    private Button step(Direction way, Ikon icon) {
        return Controls.button("fork-" + way, icon, "Add a step " + way, () -> composer.add(way));
    }

    private void typed(String text) {
        if (!action.isFocused()) {
            return;
        }
        try {
            written = text.isBlank() ? null : ActionText.parse(text);
            mistake = "";
        } catch (InputException e) {
            mistake = String.valueOf(e.getMessage());
            written = null;
        }
        composer.draft(written);
    }

    private void refresh() {
        Timeline timeline = game.timeline();
        int at = composer.turn();
        boolean none = at == Timeline.NONE;
        turn.setText(
                none ? "No turn chosen" : "#" + game.focus() + " in round " + timeline.roundOf(timeline.turnStart(at)));
        hand.setSelected(composer.isInHand());
        // Enter plays the draft, so the field must never say something else.
        if (!action.isFocused() || !Objects.equals(written, composer.draft())) {
            mistake = "";
            written = composer.draft();
            action.setText(Objects.toString(composer.draft(), ""));
        }
        boolean acted = !none && (timeline.isHeld(at) || timeline.actionEvent(at) != Timeline.NONE);
        String whose = timeline.overridden().contains(at) ? ", in its bot's place" : ", as its bot chose";
        action.setPromptText(acted ? timeline.action(at) + whose : "");
        action.getParent().setDisable(none);
        play.setDisable(none || !mistake.isEmpty());
        fork.setDisable(none || !mistake.isEmpty());
        bots.forEach((team, chooser) -> chooser.suggest(SafeText.escape(family.botFor(team))));
        Optional<Trial> trial = composer.trial();
        boolean alarming = !mistake.isEmpty()
                || trial.filter(tried -> tried.landing().level().isStruck()).isPresent();
        preview.setText(
                mistake.isEmpty() ? trial.map(ForkView::words).orElseGet(() -> hint(none)) : SafeText.escape(mistake));
        Sheet.tone(preview, alarming ? Entry.Tone.ALARM : trial.isPresent() ? Entry.Tone.PLAIN : Entry.Tone.MUTED);
    }

    private String hint(boolean none) {
        if (none) {
            return "Click a dragon and press Take over, or step to the moment before its turn.";
        }
        return composer.isInHand()
                ? "Click a tile, or press arrows, to draw a move; its own body, or a digit, to split. Enter plays it and Esc lets go."
                : "Give it another action, or a team another bot. This game is never altered by a fork.";
    }

    private static String words(Trial trial) {
        return trial.landing().action() + ": " + trial.cost() + "\n" + ThreatText.describe(trial.landing());
    }

    private void refreshAll() {
        if (getScene() == null) {
            return;
        }
        refresh();
        Controls.show(opening, family.progress() >= 0);
        progress.setProgress(Math.max(0, family.progress()));
        Controls.show(compare.getParent(), family.branch().parent() != null);
        compare.setSelected(game.comparedProperty().get().isPresent());
        tree.show(
                ForkTree.entries(family, game),
                bench.services().theme().getValue().palette());
    }
}
