package fathom.viewer.ui.shell;

import fathom.engine.replay.Item;
import fathom.engine.rules.Board;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.library.Games;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.library.LibraryModel;
import fathom.viewer.ui.library.LibraryView;
import fathom.viewer.ui.library.Opening;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Node;

/** A folder or a zip of games in a tab. Each game that is opened from it gets a tab of its own. */
public final class LibraryPage implements Page {
    private final MainWindow window;
    private final String title;
    private final LibraryModel model;
    private final LibraryView view;

    LibraryPage(MainWindow window, Path shelf) {
        this.window = window;
        Path whole = shelf.toAbsolutePath().normalize();
        title = SafeText.escape(
                Objects.requireNonNullElse(whole.getFileName(), whole).toString());
        model = new LibraryModel(shelf, window.services().workers());
        view = new LibraryView(model, window.services(), this::open);
    }

    public LibraryModel model() {
        return model;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void close() {
        model.close();
        view.close();
    }

    private void open(Opening opening) {
        Item item = opening.item();
        Consumer<GamePage> arrive = page -> {
            GameModel game = page.screen().game();
            if (opening.side() != null) {
                page.ownership().choose(opening.side());
            }
            game.seek(opening.moment());
            // The file may have been replaced since it was listed.
            if (opening.dragon() != Board.NOBODY
                    && opening.dragon() < game.timeline().lives().size()) {
                game.go(Link.dragon(opening.dragon()));
            }
            game.settle();
        };
        if (item.zipped()) {
            window.open(item.name(), () -> Games.open(item, window.services().report()), arrive);
        } else {
            window.open(item.file(), progress -> window.read(item.file(), progress), arrive);
        }
    }
}
