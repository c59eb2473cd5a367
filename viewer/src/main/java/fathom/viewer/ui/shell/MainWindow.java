package fathom.viewer.ui.shell;

import fathom.engine.download.Downloads;
import fathom.engine.replay.ReplayReader;
import fathom.engine.replay.Shelf;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.notes.NotesFile;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.fork.Branch;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.live.LiveGame;
import fathom.viewer.ui.live.NewGameDialog;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The window: it opens games into tabs, and passes keys to the chosen one. */
public final class MainWindow {
    private static final String THEME = "theme";

    private final Stage stage;
    private final Scene scene;
    private final ObjectProperty<Theme> theme;
    private final Services services;
    private final Files files;
    private final Messages messages;
    private final Opener opener;
    private final Pages pages;
    private final Welcome welcome = new Welcome(this::chooseFiles, this::newGame, file -> open(Path.of(file)));
    private final Button recent =
            Controls.button("recent", MaterialDesignH.HISTORY, "Recent replays", this::showRecent);
    private final Button helpButton =
            Controls.button("help", MaterialDesignH.HELP_CIRCLE_OUTLINE, "Keys (?)", this::toggleHelp);
    private @Nullable PopOver help;
    private boolean openedFile;
    private boolean grabbed;

    public MainWindow(Stage stage, Preferences preferences) {
        this.stage = stage;
        theme = new SimpleObjectProperty<>(
                preferences.text(THEME, "").equals(Theme.LIGHT.name()) ? Theme.LIGHT : Theme.DARK);
        Workers workers = Workers.threads();
        messages = new Messages(workers);
        services = new Services(preferences, theme, workers, messages::tell, messages::fail);
        files = new Files(stage, preferences);
        opener = new Opener(services);
        Node before = Controls.row(
                "group",
                Controls.button(
                        "open",
                        MaterialDesignF.FOLDER_OPEN_OUTLINE,
                        "Open",
                        "Open a replay (Ctrl+O)",
                        this::chooseFiles),
                recent,
                Controls.button(
                        "open-library",
                        MaterialDesignT.TABLE_LARGE,
                        "Library",
                        "Open a folder of replays",
                        () -> files.chooseFolder().ifPresent(this::open)),
                Controls.button(
                        "new-game", MaterialDesignP.PLUS, "New game", "Play a new game (Ctrl+N)", this::newGame),
                Controls.button(
                        "arena",
                        MaterialDesignT.TROPHY_OUTLINE,
                        "Arena",
                        "Measure bots against each other over many games",
                        this::openArena));
        Button flip = Controls.button("theme", MaterialDesignT.THEME_LIGHT_DARK, "Dark or light (T)", this::flipTheme);
        pages = new Pages(before, Controls.row("group", opener, flip, helpButton), welcome);
        welcome.sceneProperty().addListener((property, last, now) -> welcome.list(files.recent()));
        scene = WindowPlace.fill(stage, messages.around(pages), preferences);
        restyle();
        scene.addEventFilter(KeyEvent.ANY, this::press);
        acceptDrops();

        stage.setTitle("Fathom");
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(MainWindow.class.getResource("icon.png"))
                        .toExternalForm()));

        stage.setOnCloseRequest(event -> {
            event.consume();
            Pages.confirmAll(pages.all(), stage::hide);
        });
        stage.setOnHidden(event -> {
            opener.cancel();
            pages.all().forEach(Page::close);
        });
    }

    public Stage stage() {
        return stage;
    }

    public Services services() {
        return services;
    }

    boolean hasOpenedFile() {
        return openedFile;
    }

    public List<Page> pages() {
        return pages.all();
    }

    /** A folder or a zip opens as a library. */
    public void open(Path file) {
        if (Shelf.isOne(file)) {
            showLibrary(file);
        } else {
            open(file, progress -> read(file, progress), page -> {});
        }
    }

    public LibraryPage showLibrary(Path shelf) {
        files.remember(shelf);
        openedFile = true;
        return add(new LibraryPage(this, shelf));
    }

    /** For a game that has no file of its own. */
    void open(String title, Supplier<Timeline> reader, Consumer<GamePage> then) {
        opener.open(
                SafeText.escape(title),
                progress -> reader.get(),
                timeline -> then.accept(add(new GamePage(this, new Branch(title), timeline, null))));
    }

    /** A file that cannot be read is reported, and leaves the open games as they are. */
    public void open(Path file, Function<DoubleConsumer, Timeline> reader, Consumer<GamePage> then) {
        opener.open(nameOf(file), reader, timeline -> then.accept(show(file, timeline)));
    }

    public GamePage show(Path file, Timeline timeline) {
        files.remember(file);
        openedFile = true;
        Branch branch = new Branch(nameOf(file));
        branch.isIn(file);
        return add(new GamePage(this, branch, timeline, null));
    }

    public GamePage show(LiveGame live) {
        String map = live.timeline().map().name();
        String seed = Long.toHexString(live.timeline().header().seed().orElse(0));
        return show(live, new Branch((map + " 0x" + seed).strip()));
    }

    GamePage show(LiveGame live, Branch branch) {
        return add(new GamePage(this, branch, live.timeline(), live));
    }

    /** Chooses a game's tab, and first opens it again if it has none. */
    void show(Branch branch) {
        Timeline kept = branch.timeline();
        pages.all().stream()
                .filter(page ->
                        page instanceof GamePage open && open.family().branch().equals(branch))
                .findFirst()
                .ifPresentOrElse(
                        pages::choose,
                        () -> opener.open(
                                SafeText.escape(branch.title()),
                                progress ->
                                        kept != null ? kept : read(branch.file().orElseThrow(), progress),
                                timeline -> add(new GamePage(this, branch, timeline, null))));
    }

    /** Any thread may call this. */
    Timeline read(Path file, DoubleConsumer progress) {
        return NotesFile.attach(
                file,
                Downloads.complete(ReplayReader.timeline(file, progress), Downloads.foldersFor(file)),
                services.report());
    }

    Files files() {
        return files;
    }

    private <P extends Page> P add(P page) {
        pages.add(page);
        return page;
    }

    private static String nameOf(Path file) {
        return SafeText.escape(
                Objects.requireNonNullElse(file.getFileName(), file).toString());
    }

    private void chooseFiles() {
        files.chooseToOpen().forEach(this::open);
    }

    private void newGame() {
        new NewGameDialog(stage, services, this::show).show();
    }

    private void openArena() {
        add(new ArenaPage(services, (title, reader) -> open(title, reader, page -> {})));
    }

    private void showRecent() {
        ContextMenu menu = new ContextMenu();
        files.recent().forEach(file -> menu.getItems().add(Controls.item(file, () -> open(Path.of(file)))));
        if (menu.getItems().isEmpty()) {
            menu.getItems().add(Controls.item("No replay has been opened yet", () -> {}));
        }
        menu.show(recent, Side.BOTTOM, 0, 0);
    }

    private void acceptDrops() {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream().map(File::toPath).forEach(this::open);
            event.setDropCompleted(true);
        });
    }

    private void flipTheme() {
        theme.set(theme.get().other());
        services.preferences().put(THEME, theme.get());
        restyle();
        pages.chosen().ifPresent(Page::restyle);
    }

    private void restyle() {
        Application.setUserAgentStylesheet(theme.get().baseStyleSheet());
        String own =
                Objects.requireNonNull(Theme.class.getResource("fathom.css")).toExternalForm();
        scene.getStylesheets().setAll(theme.get().colourStyleSheet(), own);
    }

    private void toggleHelp() {
        if (help != null && help.isShowing()) {
            help.hide();
        } else {
            help = KeyHelp.create(scene.getStylesheets());
            help.show(helpButton);
        }
    }

    private void press(KeyEvent event) {
        boolean plain = event.getEventType().equals(KeyEvent.KEY_PRESSED) && !event.isShortcutDown();
        if (plain
                && !(scene.getFocusOwner() instanceof TextInputControl)
                && pages.chosen().filter(page -> page.grabs(event.getCode())).isPresent()) {
            event.consume();
            grabbed = true;
            return;
        }
        // A key that was grabbed is also typed, which must not be taken for a shortcut.
        if (grabbed && event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            return;
        }
        grabbed = false;
        Shortcut key = Shortcut.of(event);
        if (key == null
                || belongsToControl(key, scene.getFocusOwner())
                || !(key.isForWindow()
                        || pages.chosen().filter(GamePage.class::isInstance).isPresent())) {
            return;
        }
        event.consume();
        if (key == Shortcut.RESET && messages.dismiss()) {
            return;
        }
        switch (key) {
            case OPEN -> chooseFiles();
            case NEW_GAME -> newGame();
            case NEXT_TAB -> pages.chooseNext(1);
            case CLOSE_TAB -> pages.chosen().ifPresent(page -> pages.close(page, () -> {}));
            case THEME -> flipTheme();
            case HELP -> toggleHelp();
            default -> pages.chosen().ifPresent(page -> page.press(key));
        }
    }

    // Keys work wherever the mouse last clicked. A control keeps its own only for typing, or when reached with Tab.
    private static boolean belongsToControl(Shortcut key, @Nullable Node focused) {
        if (focused instanceof TextInputControl text) {
            return text.isEditable() ? !key.worksInText() : key == Shortcut.COPY;
        }
        boolean navigates = key == Shortcut.PREVIOUS_TURN || key == Shortcut.NEXT_TURN || key == Shortcut.PLAY;
        return navigates && focused != null && focused.isFocusVisible();
    }
}
