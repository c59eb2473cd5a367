package fathom.viewer.ui.shell;

import fathom.engine.api.Action;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.timeline.Timeline;
import fathom.viewer.paint.BoardPainter;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.board.BoardBar;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.live.LiveGame;
import java.awt.image.RenderedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.jspecify.annotations.Nullable;

/** A game in a tab, from a file or live, and the saving of it. */
public final class GamePage implements Page, Bench.Home {
    private final String title;
    private final Services services;
    private final Files files;
    private final GameModel game;
    private final GameScreen screen;
    private final @Nullable LiveGame live;
    private int savedEvents;
    private @Nullable Path source;

    GamePage(String title, Timeline timeline, @Nullable LiveGame live, Services services, Files files) {
        this.title = title;
        this.services = services;
        this.files = files;
        this.live = live;
        game = new GameModel(
                timeline,
                timeline.start(),
                services.preferences().choices(BoardBar.OVERLAYS, Overlay.class, Overlay.DEFAULTS));
        screen = new GameScreen(
                game, live == null ? LiveEdge.NONE : live, services, this, () -> save(() -> {}), this::savePicture);
        savedEvents = timeline.end();
        if (live != null) {
            live.listen(
                    longer -> {
                        game.extend(longer);
                        showStatus();
                    },
                    services::fail);
            // The engine starts once the board is up, so that it does not compete with the first frame.
            screen.whenDrawn(() -> start(live));
        }
        showStatus();
    }

    public GameScreen screen() {
        return screen;
    }

    void cameFrom(Path file) {
        source = file;
    }

    @Override
    public Optional<Path> file() {
        return Optional.ofNullable(source);
    }

    @Override
    public void fork(int turn, List<Action> line) {
        services.report().accept("This game cannot be forked");
    }

    @Override
    public void reveal(String tool) {
        screen.showTool(tool);
    }

    @Override
    public String title() {
        return title;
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
        if (!isUnsaved()) {
            then.run();
            return;
        }
        ButtonType save = new ButtonType("Save…", ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType("Discard", ButtonBar.ButtonData.NO);
        Alert question = new Alert(
                Alert.AlertType.NONE, "The game " + title + " has not been saved.", save, discard, ButtonType.CANCEL);
        question.setTitle("Save this game?");
        question.initOwner(files.owner());
        question.setOnHidden(event -> {
            if (save.equals(question.getResult())) {
                save(then);
            } else if (discard.equals(question.getResult())) {
                then.run();
            }
        });
        question.show();
    }

    @Override
    public void close() {
        screen.close();
        if (live != null) {
            live.close();
        }
    }

    /** Writes the game as far as it has been played. */
    public void saveTo(Path file, Runnable then) {
        Timeline timeline = game.timeline();
        write(file, () -> ReplayWriter.write(timeline.replay(), file), () -> {
            savedEvents = timeline.end();
            source = file;
            files.remember(file);
            showStatus();
            then.run();
        });
    }

    public void savePictureTo(Path file) {
        RenderedImage picture = screen.board().picture();
        write(file, () -> BoardPainter.savePng(picture, file), () -> {});
    }

    private void start(LiveGame engine) {
        engine.start();
        if (engine.isOpen()
                && !engine.waits()
                && screen.playback().stateProperty().getValue() == Playback.State.PAUSED) {
            screen.playback().toggle(Playback.State.FORWARDS);
        }
    }

    private boolean isUnsaved() {
        return game.timeline().end() > savedEvents;
    }

    private void showStatus() {
        String status = "";
        if (live != null && live.isOpen()) {
            status = live.waits()
                    ? "live, waiting"
                    : "live, round " + Math.max(0, game.timeline().rounds() - 1);
        }
        screen.header().showLive(status, isUnsaved());
    }

    private void save(Runnable then) {
        files.chooseToSave("Save the game", title, "replay").ifPresent(file -> saveTo(file, then));
    }

    private void savePicture() {
        String name = title + "-r" + Math.max(0, game.position().board().round());
        files.chooseToSave("Save the board", name, "png").ifPresent(this::savePictureTo);
    }

    private void write(Path file, Runnable writing, Runnable then) {
        new Latest(services.workers())
                .run(
                        () -> {
                            writing.run();
                            return file;
                        },
                        written -> {
                            services.report().accept("Saved " + written);
                            then.run();
                        },
                        services::fail);
    }
}
