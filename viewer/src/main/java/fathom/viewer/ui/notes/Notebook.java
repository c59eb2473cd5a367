package fathom.viewer.ui.notes;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.notes.Notes;
import fathom.viewer.analysis.notes.NotesFile;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Marker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The notes of one open game. A change is written at once if the game is in a file, and otherwise when it is saved. */
public final class Notebook {
    private static final String STRIP = "Notes";

    private final GameModel game;
    private final Services services;
    private final Signal changed = new Signal();
    // One job at a time, in order, and none is ever cancelled.
    private CompletableFuture<?> jobs = CompletableFuture.completedFuture(true);
    private final List<UnaryOperator<Notes>> unwritten = new ArrayList<>();
    private Notes notes = Notes.NONE;
    private @Nullable Path file;
    private int savedEvents;
    private int working;

    public Notebook(GameModel game, Services services) {
        this.game = game;
        this.services = services;
    }

    public Notes notes() {
        return notes;
    }

    public Signal changed() {
        return changed;
    }

    public boolean isUnsaved() {
        return !unwritten.isEmpty();
    }

    public boolean isWorking() {
        return working > 0;
    }

    /** Takes up the notes of the file that the game was read from. Reading it has already warned of bad ones. */
    public void read(Path replay) {
        Timeline timeline = game.timeline();
        file = replay;
        savedEvents = timeline.edge();
        if (Files.exists(NotesFile.beside(replay))) {
            queue(() -> NotesFile.read(replay, timeline, warning -> {}), List.of(), () -> {});
        }
    }

    public void change(UnaryOperator<Notes> edit) {
        unwritten.add(edit);
        show(edit.apply(notes));
        Path replay = file;
        Timeline timeline = game.timeline();
        if (replay != null && timeline.edge() == savedEvents) {
            List<UnaryOperator<Notes>> edits = List.copyOf(unwritten);
            queue(() -> NotesFile.update(replay, timeline, stored -> after(edits, stored)), edits, () -> {});
        }
    }

    /** Writes the game as far as it has been played, and its notes beside it. */
    public void save(Path replay, @Nullable Origin origin, Runnable then) {
        Timeline timeline = game.timeline();
        Notes whole = origin == null ? notes : notes.from(origin);
        queue(
                () -> {
                    NotesFile.save(replay, timeline, whole);
                    return whole;
                },
                List.copyOf(unwritten),
                () -> {
                    file = replay;
                    savedEvents = timeline.edge();
                    then.run();
                });
    }

    private void queue(Supplier<Notes> job, List<UnaryOperator<Notes>> written, Runnable then) {
        working++;
        jobs = jobs.thenApplyAsync(last -> job.get(), services.workers().background())
                .handle((stored, failure) -> {
                    services.workers().window().execute(() -> {
                        working--;
                        if (failure != null) {
                            services.fail(Objects.requireNonNullElse(failure.getCause(), failure));
                            changed.fire();
                            return;
                        }
                        unwritten.removeAll(written);
                        show(after(unwritten, stored));
                        then.run();
                    });
                    return true;
                });
    }

    private static Notes after(List<UnaryOperator<Notes>> edits, Notes stored) {
        Notes edited = stored;
        for (UnaryOperator<Notes> edit : edits) {
            edited = edit.apply(edited);
        }
        return edited;
    }

    private void show(Notes now) {
        notes = now;
        game.mark(
                STRIP,
                now.bookmarks().stream()
                        .map(bookmark -> new Marker(
                                new Link(
                                        bookmark.moment(),
                                        bookmark.focus() == Board.NOBODY ? null : new Subject.Dragon(bookmark.focus())),
                                SafeText.escape(bookmark.text())))
                        .toList());
        changed.fire();
    }
}
