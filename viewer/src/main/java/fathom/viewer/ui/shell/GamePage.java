package fathom.viewer.ui.shell;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.fork.Fork;
import fathom.viewer.analysis.fork.StandIn;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.paint.BoardPainter;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.board.BoardBar;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.fork.Branch;
import fathom.viewer.ui.fork.Family;
import fathom.viewer.ui.fork.ForkTool;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Hand;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.live.LiveGame;
import fathom.viewer.ui.mind.Ownership;
import fathom.viewer.ui.notes.Notebook;
import java.awt.image.RenderedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** A game in a tab, from a file or live, and the saving of it. */
public final class GamePage implements Page, Bench.Home {
    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.NO);
    // Most steps take less than this, and would only make the status flicker.
    private static final Duration SLOW_STEP = Duration.millis(300);

    private final Services services;
    private final Files files;
    private final GameModel game;
    private final GameScreen screen;
    private final Branch branch;
    private final Forking forking;
    private final Notebook notebook;
    private final Ownership ownership;
    private final @Nullable LiveGame live;
    private final PauseTransition slowStep = new PauseTransition(SLOW_STEP);
    private List<String> readWith = List.of();
    private int savedEvents;

    GamePage(MainWindow window, Branch branch, Timeline timeline, @Nullable LiveGame live) {
        this.branch = branch;
        this.live = live;
        services = window.services();
        files = window.files();
        game = new GameModel(
                timeline,
                timeline.start(),
                services.preferences().choices(BoardBar.OVERLAYS, Overlay.class, Overlay.DEFAULTS));
        branch.opened(game);
        forking = new Forking(window, this, branch);
        notebook = new Notebook(game, services);
        screen = new GameScreen(game, live == null ? LiveEdge.NONE : live, services, this);
        ownership = new Ownership(timeline, screen.mind(), services.preferences());
        if (ownership.isDownload()) {
            screen.header().addAfterTeams(new OwnTeamButton(ownership));
        }
        savedEvents = live != null && branch.origin() != null ? 0 : timeline.edge();
        notebook.changed().listen(this::showStatus);
        if (live != null) {
            attend(live);
        } else {
            branch.file().ifPresent(notebook::read);
        }
        showStatus();
    }

    public GameScreen screen() {
        return screen;
    }

    /** The options that its file was read with, which a command that opens it again needs too. */
    public void readWith(List<String> options) {
        readWith = List.copyOf(options);
    }

    List<String> readWith() {
        return readWith;
    }

    public Ownership ownership() {
        return ownership;
    }

    Family family() {
        return forking;
    }

    Notebook notebook() {
        return notebook;
    }

    /** Whether more has been played than was saved. */
    boolean hasGrown() {
        return game.timeline().edge() > savedEvents;
    }

    @Override
    public Optional<Path> file() {
        return branch.file();
    }

    @Override
    public void fork(int turn, List<Action> line) {
        screen.showTool(ForkTool.TITLE);
        forking.open(
                new Fork(game.timeline(), turn, line, forking.botFor(Team.A), forking.botFor(Team.B), true), false);
    }

    @Override
    public boolean grabs(KeyCode key) {
        Hand hand = game.hand();
        return hand != null && hand.press(key);
    }

    @Override
    public void reveal(String tool) {
        screen.showTool(tool);
    }

    @Override
    public String title() {
        return SafeText.escape(branch.title());
    }

    @Override
    public GameScreen view() {
        return screen;
    }

    @Override
    public void press(Shortcut key) {
        if (key == Shortcut.SAVE) {
            save(() -> {});
        } else {
            screen.press(key);
        }
    }

    @Override
    public void restyle() {
        screen.restyle();
    }

    @Override
    public void confirmClose(Runnable then) {
        Runnable settleGame = isUnsaved()
                ? () -> ask(
                        "The game " + title() + " has not been saved.", Map.of(SAVE, () -> save(then), DISCARD, then))
                : then;
        screen.unsavedInTools().ifPresentOrElse(what -> ask(what, Map.of(DISCARD, settleGame)), settleGame);
    }

    @Override
    public void close() {
        forking.cancel();
        screen.close();
        branch.closed(hasGrown());
        if (live != null) {
            live.close();
        }
    }

    /** Writes the game as far as it has been played. */
    public void saveTo(Path file, Runnable then) {
        if (branch.find(file).filter(other -> !other.equals(branch)).isPresent()) {
            services.fail(
                    new InputException(file + ": it holds another game of this tree of forks; choose another name"));
            return;
        }
        int events = game.timeline().edge();
        Origin origin = branch.origin();
        Branch parent = branch.parent();
        if (origin != null && parent != null && parent.file().isPresent()) {
            origin = origin.between(parent.file().get(), file);
        }
        notebook.save(file, origin, () -> {
            savedEvents = events;
            branch.isIn(file);
            files.remember(file);
            services.report().accept("Saved " + file);
            showStatus();
            forking.changed().fire();
            then.run();
        });
    }

    public void savePictureTo(Path file) {
        RenderedImage picture = screen.board().picture();
        new Latest(services.workers())
                .run(
                        () -> {
                            BoardPainter.savePng(picture, file);
                            return "Saved " + file;
                        },
                        services.report(),
                        services::fail);
    }

    private void ask(String words, Map<ButtonType, Runnable> answers) {
        Alert question = new Alert(Alert.AlertType.NONE, words, ButtonType.CANCEL);
        question.getButtonTypes().addAll(answers.keySet());
        question.setTitle("Close without saving?");
        question.initOwner(files.owner());
        question.setOnHidden(event ->
                Optional.ofNullable(question.getResult()).map(answers::get).ifPresent(Runnable::run));
        question.show();
    }

    private void attend(LiveGame engine) {
        engine.listen(
                longer -> {
                    game.extend(longer);
                    showStatus();
                },
                services::fail);
        engine.onBusy(slowStep::playFromStart);
        slowStep.setOnFinished(event -> showStatus());
        for (Team team : Team.BOTH) {
            String bot = engine.bot(team);
            if (!StandIn.isNamed(bot) && !bot.equals(screen.mind().bot(team))) {
                screen.mind().explainWith(team, bot);
            }
        }
        // The engine starts once the board is up, so that it does not compete with the first frame.
        screen.whenDrawn(() -> start(engine));
    }

    private void start(LiveGame engine) {
        engine.start();
        if (engine.isOpen()
                && !engine.waits()
                && branch.origin() == null
                && screen.playback().stateProperty().getValue() == Playback.State.PAUSED) {
            screen.playback().toggle(Playback.State.FORWARDS);
        }
    }

    private boolean isUnsaved() {
        return hasGrown() || notebook.isUnsaved();
    }

    private void showStatus() {
        String status = "";
        if (live != null && live.isOpen()) {
            status = live.waits() && !live.isBusy()
                    ? "live, waiting"
                    : "live, round " + Math.max(0, game.timeline().rounds() - 1);
        }
        screen.header().showLive(status, hasGrown() || (notebook.isUnsaved() && !notebook.isWorking()));
        Origin origin = notebook.notes().fork();
        if (origin != null && branch.origin() == null) {
            branch.cameFrom(origin);
            forking.changed().fire();
        }
        Optional.ofNullable(branch.origin()).ifPresent(screen.header()::showOrigin);
    }

    private void save(Runnable then) {
        files.chooseToSave("Save the game", title(), "replay").ifPresent(file -> saveTo(file, then));
    }

    void savePicture() {
        String name = title() + "-r" + Math.max(0, game.position().board().round());
        files.chooseToSave("Save the board", name, "png").ifPresent(this::savePictureTo);
    }
}
