package fathom.viewer.ui.shell;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.board.BoardBar;
import fathom.viewer.ui.board.BoardView;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Dock;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Section;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.dragons.DragonList;
import fathom.viewer.ui.fork.ForkTool;
import fathom.viewer.ui.fork.SideBySide;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameHeader;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.game.PlaybackClock;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.inspector.InspectorTabs;
import fathom.viewer.ui.log.LogView;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.QueenStrips;
import fathom.viewer.ui.mind.Stepper;
import fathom.viewer.ui.standings.StandingsView;
import fathom.viewer.ui.timeline.TimelineView;
import fathom.viewer.ui.timeline.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Assembles the panes of one game, and hands them their keys. */
public final class GameScreen extends BorderPane {
    private static final double BAR_HEIGHT = 31;

    private final GameModel game;
    private final Playback playback;
    private final GameHeader header;
    private final BoardView board;

    private final TimelineView timeline;
    private final Region timelinePlace;
    private final BorderPane stage;
    private final Section inspectorSection;
    private final Dock dock;
    private final Rail rail;
    private final List<Runnable> afterBoard = new ArrayList<>();
    private final Section logSection;
    private final CompletableFuture<Void> boardDrawn = new CompletableFuture<>();
    private final CompletableFuture<Void> panesDrawn = new CompletableFuture<>();
    private final Services services;
    private final MindModel mind;
    private final QueenStrips strips;
    private @Nullable InspectorTabs inspector;
    private @Nullable LogView log;
    private @Nullable Transport transport;
    private @Nullable SideBySide comparison;
    private final List<Runnable> afterPanes = new ArrayList<>();
    private boolean fullBoard;
    private boolean closed;

    GameScreen(GameModel game, LiveEdge edge, Services services, GamePage page) {
        this.game = game;
        Preferences preferences = services.preferences();
        playback = new Playback(game, edge);
        PlaybackClock.drive(game, playback, this);
        header = new GameHeader(game, () -> page.press(Shortcut.SAVE), () -> showTool(ForkTool.TITLE));
        this.services = services;
        mind = new MindModel(game, services.workers());
        strips = new QueenStrips(game, mind, services.workers());
        board = new BoardView(game, playback, mind, services.theme());
        Region bar = later(
                () -> new BoardBar(game, board, preferences, this::toggleFullBoard, page::savePicture), BAR_HEIGHT);
        timeline = new TimelineView(game, playback, strips, services, edge::isOpen);
        logSection = new Section("log", "Log", false, preferences, () -> {
            log = new LogView(game, services);
            return log;
        });
        inspectorSection = new Section("inspector", "Inspector", false, preferences, () -> {
            inspector = new InspectorTabs(game, mind, playback, services);
            return inspector;
        });
        List<Section> sections = List.of(
                new Section("dragons", "Dragons", true, preferences, () -> new DragonList(game, mind)),
                new Section("standings", "Standings", true, preferences, () -> new StandingsView(game)),
                inspectorSection,
                logSection);
        stage = new BorderPane(board, null, null, bar, null);
        dock = new Dock(stage, sections, preferences);
        dock.setMinHeight(0);
        rail = new Rail(new Bench(game, playback, edge, services, page), mind, dock, () -> Tools.all(page));
        setLeft(rail);
        setTop(header);
        setCenter(dock);
        timelinePlace = later(() -> timeline, 0);
        timelinePlace.minHeightProperty().bind(timeline.minHeightProperty());
        setBottom(new VBox(
                later(() -> transport = new Transport(game, playback, mind.stepper(), timeline), BAR_HEIGHT + 4),
                timelinePlace));
        mind.stepper().entered().listen(inspectorSection::unfold);
        sceneProperty().addListener((property, before, now) -> arrive(now));
    }

    public GameModel game() {
        return game;
    }

    public Playback playback() {
        return playback;
    }

    public MindModel mind() {
        return mind;
    }

    public QueenStrips strips() {
        return strips;
    }

    /** Chooses one of the inspector's tabs, once the panes are drawn. */
    public void showTab(String name) {
        if (inspector != null) {
            inspector.choose(name);
        }
    }

    /** Brings a tool into view, by its title in any case. */
    public void showTool(String title) {
        if (fullBoard) {
            toggleFullBoard();
        }
        rail.reveal(title);
    }

    /** Whether the board or the inspector still waits for something about the turn on screen. */
    public boolean isThinking() {
        return mind.isWorking()
                || rail.isWorking()
                || !game.isSettled()
                || (inspector != null && inspector.isWorking());
    }

    /** Completes, on the window's thread, when the first board frame is on screen. */
    public CompletableFuture<Void> boardDrawn() {
        return boardDrawn;
    }

    public CompletableFuture<Void> panesDrawn() {
        return panesDrawn;
    }

    /** Adds something to do once the panes have first been drawn. */
    public void whenDrawn(Runnable action) {
        afterPanes.add(action);
    }

    Optional<String> unsavedInTools() {
        return rail.unsaved();
    }

    String tab() {
        return inspector == null ? "Facts" : inspector.chosen();
    }

    void compareWith(Timeline parent, Origin origin) {
        stopComparing();
        stage.setCenter(null);
        comparison = new SideBySide(game, board, parent, origin, services);
        stage.setCenter(comparison);
        game.comparedProperty().set(Optional.of(parent));
    }

    void stopComparing() {
        if (comparison != null) {
            comparison.close();
            comparison = null;
            stage.setCenter(board);
            game.comparedProperty().set(Optional.empty());
        }
    }

    GameHeader header() {
        return header;
    }

    BoardView board() {
        return board;
    }

    /** Takes up the theme and the layout, which another tab may have changed. */
    void restyle() {
        board.repaint();
        timeline.refresh();
        dock.arrange();
        mind.changed().fire();
    }

    void close() {
        closed = true;
        playback.pause();
        if (inspector != null) {
            inspector.close();
        }
        stopComparing();
        rail.close();
        strips.close();
        mind.close();
        if (log != null) {
            log.close();
        }
    }

    void press(Shortcut key) {
        Stepper stepper = mind.stepper();
        if (!stepper.isInside()) {
            pressOutside(key);
            return;
        }
        switch (key) {
            case BACK -> stepper.back();
            case FORWARD -> stepper.forward(playback);
            case STEP_OUT, RESET -> stepper.out();
            default -> pressOutside(key);
        }
    }

    private void pressOutside(Shortcut key) {
        switch (key) {
            case STEP_INTO -> mind.stepper().forward(playback);
            case GO_TO_ROUND -> Optional.ofNullable(transport).ifPresent(Transport::askForRound);
            case PLAY -> playback.playOrPause();
            case PLAY_BACKWARDS -> playback.toggle(Playback.State.BACKWARDS);
            case BACK -> playback.step(-1);
            case FORWARD -> playback.step(1);
            case BACK_TEN -> playback.step(-10);
            case FORWARD_TEN -> playback.step(10);
            case PREVIOUS_TURN -> playback.step(StepUnit.DRAGON, -1);
            case NEXT_TURN -> playback.step(StepUnit.DRAGON, 1);
            case START -> playback.jumpTo(game.timeline().start());
            case END -> playback.jumpTo(game.timeline().end());
            case SLOWER -> playback.scaleSpeed(0.5);
            case FASTER -> playback.scaleSpeed(2);
            case BY_ROUND -> playback.unitProperty().set(StepUnit.ROUND);
            case BY_TURN -> playback.unitProperty().set(StepUnit.TURN);
            case BY_EVENT -> playback.unitProperty().set(StepUnit.EVENT);
            case BY_DRAGON -> playback.unitProperty().set(StepUnit.DRAGON);
            case QUEEN -> game.focusQueen();
            case VIEW -> toggle(Overlay.VIEW);
            case FOLLOW ->
                game.followingProperty().set(!game.followingProperty().get());
            case SONAR -> toggle(Overlay.SONAR);
            case INDICATORS -> toggle(Overlay.INDICATOR);
            case DOTS -> toggle(Overlay.DOT);
            case LINES -> toggle(Overlay.LINE);
            case ALL -> toggle(Overlay.ALL);
            case MOVES -> toggle(Overlay.MOVES);
            case TIERS -> toggle(Overlay.TIERS);
            case STRIKES -> toggle(Overlay.STRIKES);
            case WORLD -> nextWorld();
            case WORSE_BEFORE -> jumpToWorsening(-1);
            case WORSE_AFTER -> jumpToWorsening(1);
            case MINIMAP -> toggle(Overlay.MINIMAP);
            case FULL_BOARD -> toggleFullBoard();
            case RESET -> reset();
            case SEARCH -> search();
            case COPY -> {
                if (log != null) {
                    log.copy();
                }
            }
            default -> rail.press(key);
        }
    }

    // Making and styling controls is most of the cost of a first frame, so all but the board's wait for the second.
    private Region later(Supplier<Node> content, double height) {
        BorderPane place = new BorderPane();
        place.setMinHeight(height);
        afterBoard.add(() -> place.setCenter(content.get()));
        return place;
    }

    private void arrive(@Nullable Scene scene) {
        if (scene == null) {
            playback.pause();
            return;
        }
        restyle();
        Drawn.whenOnScreen(scene, () -> {
            board.requestFocus();
            boardDrawn.complete(null);
            afterBoard.forEach(Runnable::run);
            afterBoard.clear();
            if (!closed) {
                dock.fill();
                rail.fill();
            }
            Drawn.whenOnScreen(scene, () -> {
                if (panesDrawn.complete(null) && !closed) {
                    strips.start();
                    rail.startEagerTools();
                    afterPanes.forEach(Runnable::run);
                }
            });
        });
    }

    private void reset() {
        if (!board.model().isFitted()) {
            board.moveCamera(board.model()::fit);
        } else if (fullBoard) {
            toggleFullBoard();
        } else {
            game.unpin();
        }
    }

    private void toggle(Overlay overlay) {
        BoardBar.toggle(overlay, game, services.preferences());
    }

    private void nextWorld() {
        Set<Overlay> shown = game.overlays();
        toggle(
                shown.contains(Overlay.VIEW)
                        ? Overlay.BELIEFS
                        : shown.contains(Overlay.BELIEFS) || shown.contains(Overlay.DIFFERENCE)
                                ? Overlay.DIFFERENCE
                                : Overlay.VIEW);
    }

    private void jumpToWorsening(int way) {
        if (game.timeline().isUnderOldRules()) {
            services.report().accept("This game is under old rules, so it has no queens");
        } else if (!strips.jumpToWorsening(way)) {
            services.report()
                    .accept(mind.team() + "'s queen has no " + (way > 0 ? "later" : "earlier")
                            + " turn on which her tier worsens"
                            + (strips.isWorking() ? " among those graded so far" : ""));
        }
    }

    private void search() {
        if (fullBoard) {
            toggleFullBoard();
        }
        logSection.unfold();
        if (log != null) {
            log.focusSearch();
        }
    }

    private void toggleFullBoard() {
        fullBoard = !fullBoard;
        dock.showBoardOnly(fullBoard);
        Controls.show(rail, !fullBoard);
        Controls.show(timelinePlace, !fullBoard);
        board.requestFocus();
    }
}
