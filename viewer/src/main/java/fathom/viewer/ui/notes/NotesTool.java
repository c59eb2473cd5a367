package fathom.viewer.ui.notes;

import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.notes.Bookmark;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.Shortcut;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.TwigRow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Bookmarks with text, and the command that opens this moment again. */
public final class NotesTool implements Tool {
    public static final String TITLE = "Notes";

    /** The screen that is being looked at. */
    public interface Screen {
        Bookmark look(String text);

        void restore(Bookmark look);

        /** Empty while the game is not in a file. */
        Optional<String> command();
    }

    private final Bench bench;
    private final Notebook notebook;
    private final Screen screen;
    private final TextField text =
            Controls.described(new TextField(), "note-text", "What to remember about this moment");
    private final VBox rows = new VBox();
    private @Nullable Bookmark edited;

    public NotesTool(Bench bench, Notebook notebook, Screen screen) {
        this.bench = bench;
        this.notebook = notebook;
        this.screen = screen;
    }

    @Override
    public Node view() {
        text.setPromptText("A note on this moment");
        text.setOnAction(event -> keep());
        text.setPrefColumnCount(0);
        HBox.setHgrow(text, Priority.ALWAYS);
        rows.getStyleClass().add("facts");
        ScrollPane list = new ScrollPane(rows);
        list.setId("notes");
        list.setFitToWidth(true);
        VBox form = new VBox(
                Controls.row(
                        "filters",
                        Controls.label(TITLE, "title"),
                        Controls.spring(),
                        Controls.button(
                                "copy-command",
                                MaterialDesignC.CONSOLE,
                                "Copy as command",
                                "Copy the command that opens this moment (Ctrl+L)",
                                this::copyCommand)),
                Controls.row(
                        "filters",
                        text,
                        Controls.button(
                                "note-add",
                                MaterialDesignB.BOOKMARK_PLUS_OUTLINE,
                                "Keep this moment, with its focus, camera and overlays (Enter)",
                                this::keep)));
        form.getStyleClass().add("fork-form");
        notebook.changed().listen(this::refresh);
        refresh();
        return new BorderPane(list, form, null, null, null);
    }

    @Override
    public void press(Shortcut key) {
        if (key == Shortcut.COPY_COMMAND) {
            copyCommand();
        } else {
            stopEditing();
            bench.playback().pause();
            bench.reveal(TITLE);
            text.requestFocus();
        }
    }

    @Override
    public void shown(boolean visible) {
        stopEditing();
    }

    // An edit that was walked away from would put the next note's text over the old one's.
    private void stopEditing() {
        if (edited != null) {
            edited = null;
            text.clear();
        }
    }

    private void keep() {
        Bookmark old = edited;
        String words = text.getText().strip();
        Bookmark added = old == null ? screen.look(words) : old.saying(words);
        notebook.change(notes -> (old == null ? notes : notes.without(old)).with(added));
        edited = null;
        text.clear();
        // The keys go back to the board.
        rows.requestFocus();
    }

    private void copyCommand() {
        screen.command()
                .ifPresentOrElse(
                        command -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, command));
                            bench.services().report().accept("Copied: " + command);
                        },
                        () -> bench.services()
                                .report()
                                .accept("Save the game first (Ctrl+S), so that a command can open it"));
    }

    private void refresh() {
        List<Bookmark> bookmarks = notebook.notes().bookmarks();
        rows.getChildren().setAll(bookmarks.stream().map(this::row).toList());
        if (bookmarks.isEmpty()) {
            rows.getChildren()
                    .add(
                            hint(
                                    "A note keeps the moment, the focus, the camera and the overlays. Notes are saved beside the replay, never in it."));
        } else if (notebook.isUnsaved() && !notebook.isWorking()) {
            rows.getChildren().add(hint("Not yet in a file. Save the game (Ctrl+S) to keep them."));
        }
    }

    private static Label hint(String words) {
        Label hint = Controls.label(words, "muted", "wrapped");
        hint.setMinHeight(Region.USE_PREF_SIZE);
        return hint;
    }

    private Node row(Bookmark bookmark) {
        Caption caption = Caption.of(bench.game().timeline(), bookmark.moment());
        TwigRow twig = new TwigRow();
        twig.show(new Entry.Twig(
                0,
                bookmark.text().isEmpty() ? "Bookmark" : bookmark.text(),
                "round " + caption.round() + ", " + caption.detail(),
                false,
                () -> screen.restore(bookmark)));
        HBox.setHgrow(twig, Priority.ALWAYS);
        Button edit = Controls.button("note-edit", MaterialDesignP.PENCIL_OUTLINE, "Change its text", () -> {
            edited = bookmark;
            text.setText(bookmark.text());
            text.requestFocus();
        });
        Button delete = Controls.button(
                "note-delete",
                MaterialDesignD.DELETE_OUTLINE,
                "Delete this note",
                () -> notebook.change(notes -> notes.without(bookmark)));
        List.of(edit, delete).forEach(button -> button.getStyleClass().add("quiet"));
        return Controls.row("note-row", twig, edit, delete);
    }
}
