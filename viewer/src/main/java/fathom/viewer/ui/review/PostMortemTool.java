package fathom.viewer.ui.review;

import fathom.engine.api.trace.Candidate;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.postmortem.Awareness;
import fathom.viewer.analysis.postmortem.Cause;
import fathom.viewer.analysis.postmortem.PostMortem;
import fathom.viewer.analysis.postmortem.PostMortemText;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The pane that says how one dragon died, and offers its last escape. */
public final class PostMortemTool implements Tool {
    public static final String TITLE = "Death";

    private final Bench bench;
    private final GameModel game;
    private final MindModel mind;
    private final Autopsy autopsy;
    private final Label verdict = sentence("postmortem-verdict", "verdict");
    private final Label cause = sentence("postmortem-cause", "note");
    private final Label surprise = sentence("postmortem-surprise", "muted");
    private final Label knewHeading = Controls.label("What it knew", "heading");
    private final Label knew = sentence("postmortem-knew", "note");
    private final Label source = sentence("postmortem-source", "muted");
    private final Label escapeHeading = Controls.label("Last escape", "heading");
    private final Label escape = sentence("postmortem-escape", "note");
    private final Label line = sentence("postmortem-line", "expression");
    private final Label delay = sentence("postmortem-delay", "note");
    private final Label reach = sentence("postmortem-reach", "muted");
    private final FlowPane links = new FlowPane(3, 3);
    private final FlowPane others = new FlowPane(3, 3);
    private final HBox buttons = Controls.row("probe-line");
    private final ToggleButton deeper = Controls.toggle(
            "search-deeper", "Search deeper", "Search further back and much harder, which can take a minute");
    private @Nullable Candidate drawn;
    private boolean visible;

    public PostMortemTool(Bench bench, MindModel mind) {
        this.bench = bench;
        this.mind = mind;
        game = bench.game();
        autopsy = new Autopsy(bench, mind);
    }

    @Override
    public Node view() {
        Button play = Controls.button(
                "play-escape",
                MaterialDesignS.SOURCE_FORK,
                "Play it as a fork",
                "Play the escape, and let both teams play on",
                autopsy::playEscape);
        Button show = Controls.button(
                "show-escape",
                MaterialDesignE.EYE_OUTLINE,
                "Show",
                "Go to that turn, and draw the escape",
                autopsy::showEscape);
        buttons.getChildren().addAll(play, show);
        List.of(play, show, deeper).forEach(button -> button.getStyleClass().add("solid"));
        deeper.setOnAction(event -> autopsy.searchDeeply(deeper.isSelected()));
        VBox content = new VBox(
                6,
                verdict,
                cause,
                surprise,
                links,
                knewHeading,
                knew,
                source,
                escapeHeading,
                escape,
                line,
                buttons,
                delay,
                reach,
                deeper,
                others);
        content.getStyleClass().add("facts");
        VBox.setMargin(others, new Insets(10, 0, 0, 0));
        ScrollPane page = new ScrollPane(content);
        page.setFitToWidth(true);
        page.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox heading = new VBox(Controls.row(
                "filters",
                Controls.label("Post-mortem", "title"),
                Controls.spring(),
                Controls.button(
                        "previous-death",
                        MaterialDesignC.CHEVRON_LEFT,
                        "The death before",
                        () -> open(autopsy.neighbour(-1))),
                Controls.button(
                        "next-death",
                        MaterialDesignC.CHEVRON_RIGHT,
                        "The next death",
                        () -> open(autopsy.neighbour(1)))));
        heading.getStyleClass().add("fork-form");
        autopsy.changed().listen(this::refresh);
        game.positionProperty().addListener((property, before, now) -> draw());
        game.focusProperty().addListener((property, before, now) -> refresh());
        game.timelineProperty().addListener((property, before, now) -> {
            if (visible && autopsy.cause().isEmpty()) {
                autopsy.open(autopsy.pointedAt());
            }
        });
        return new BorderPane(page, heading, null, null, null);
    }

    @Override
    public void shown(boolean now) {
        visible = now;
        autopsy.open(now ? autopsy.pointedAt() : Board.NOBODY);
        refresh();
    }

    @Override
    public void press(Shortcut key) {
        int dead = autopsy.pointedAt();
        bench.reveal(TITLE);
        open(dead);
    }

    @Override
    public boolean isWorking() {
        return autopsy.isWorking();
    }

    @Override
    public void close() {
        autopsy.open(Board.NOBODY);
    }

    private void open(int dead) {
        if (dead != Board.NOBODY) {
            autopsy.open(dead);
            autopsy.showDeath();
        }
    }

    private void refresh() {
        Timeline timeline = game.timeline();
        Optional<Cause> known = autopsy.cause();
        Optional<PostMortem> found = autopsy.found();
        say(
                verdict,
                known.map(death -> EventText.name(timeline, death.dragon()) + ": "
                        + death.kind().words()));
        say(cause, known.map(Cause::sentence).or(autopsy::trouble).or(() -> Optional.of("No dragon has died.")));
        say(surprise, found.map(PostMortem::surprise));
        say(
                knew,
                autopsy.awareness()
                        .map(Awareness::sentence)
                        .or(() -> Optional.of("Running its bot again…").filter(words -> autopsy.isReadingMind())));
        say(
                source,
                autopsy.awareness()
                        .map(read -> "By " + read.bot() + ", " + read.label().word() + ": "
                                + read.label().meaning() + "."));
        Controls.show(knewHeading, knew.isVisible());
        Controls.show(escapeHeading, known.isPresent());
        say(
                escape,
                found.map(all -> PostMortemText.escape(timeline, all))
                        .or(() -> known.map(death -> "Searching…").filter(words -> autopsy.isWorking())));
        say(line, autopsy.escape().map(PostMortemText::line));
        Controls.show(buttons, autopsy.escape().isPresent());
        say(delay, found.flatMap(all -> PostMortemText.delay(timeline, all)));
        Stream<String> small = found.stream()
                .flatMap(all -> Stream.concat(PostMortemText.reach(timeline, all).stream(), all.caveats().stream()));
        say(
                reach,
                Optional.of(Stream.concat(small, known.flatMap(death -> autopsy.trouble()).stream())
                        .collect(Collectors.joining(" "))));
        deeper.setSelected(autopsy.isDeep());
        Controls.show(
                deeper,
                autopsy.isDeep() || found.filter(PostMortem::couldGoDeeper).isPresent());
        links.getChildren().setAll(known.map(this::links).orElse(List.of()));
        offerOthers(known.map(Cause::dragon).orElse(Board.NOBODY));
        draw();
    }

    private List<Node> links(Cause death) {
        List<Node> chips = new ArrayList<>(List.of(chip("show-death", "The fatal turn", autopsy::showDeath)));
        if (death.choiceTurn() != Timeline.NONE && death.choiceTurn() != death.turn()) {
            Link choice = Link.dragonAt(death.dragon(), game.timeline().turnStart(death.choiceTurn()));
            chips.add(chip("show-choice", "Its last choice", () -> game.go(choice)));
        }
        death.culprits()
                .forEach(id -> chips.add(
                        chip("show-culprit", EventText.name(game.timeline(), id), () -> game.go(Link.dragon(id)))));
        return chips;
    }

    private void offerOthers(int shown) {
        Timeline timeline = game.timeline();
        others.getChildren()
                .setAll(timeline.lives().stream()
                        .filter(life -> life.dies()
                                && life.id() != shown
                                && (timeline.isQueen(life.id()) || life.id() == game.focus()))
                        .map(life -> chip(
                                "postmortem-of-" + life.id(),
                                "Death of " + EventText.name(timeline, life.id()),
                                () -> open(life.id())))
                        .toList());
    }

    /** The escape is on the board for as long as its turn is. */
    private void draw() {
        Timeline timeline = game.timeline();
        Candidate wanted = autopsy.escape()
                .filter(way -> visible
                        && timeline.turnStart(way.turn()) == game.moment()
                        && timeline.turnDragon(way.turn()) == game.focus())
                .map(way -> Candidate.of(way.action(), Candidate.NOWHERE)
                        .line(way.path(timeline.map().terrain()))
                        .build())
                .orElse(null);
        if (!Objects.equals(wanted, drawn)) {
            drawn = wanted;
            mind.look(lens -> lens.previewing(wanted));
        }
    }

    private static Button chip(String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.getStyleClass().addAll("tool", "switch");
        button.setOnAction(event -> action.run());
        return button;
    }

    private static Label sentence(String id, String style) {
        Label label = Controls.label("", style, "wrapped");
        label.setId(id);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    private static void say(Label label, Optional<String> words) {
        label.setText(SafeText.escape(words.orElse("")));
        Controls.show(label, !label.getText().isEmpty());
    }
}
