package fathom.viewer.analysis.notes;

import fathom.engine.io.InputException;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.replay.Shelf;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The notes beside a replay: {@code game.notes.json} for {@code game.replay}. Any thread may use them. */
public final class NotesFile {
    private NotesFile() {}

    public static Path beside(Path replay) {
        return Shelf.notesBeside(replay);
    }

    /** Notes that are damaged or another game's are warned of and left alone, since the replay is whole without them. */
    public static Notes read(Path replay, Timeline timeline, Consumer<String> warnings) {
        Path file = beside(replay);
        if (!Files.exists(file)) {
            return Notes.NONE;
        }
        try {
            NotesJson.Stored stored = NotesJson.read(file);
            if (stored.game().equals(Fingerprint.of(timeline))) {
                return checked(stored.notes(), timeline, file);
            }
            warnings.accept(file + ": these notes are about another game, so they are not used");
        } catch (InputException e) {
            warnings.accept(e.getMessage() + "; the game opens without its notes");
        }
        return Notes.NONE;
    }

    /** The same game, knowing which of its turns were overridden. */
    public static Timeline attach(Path replay, Timeline timeline, Consumer<String> warnings) {
        return timeline.withOverridden(read(replay, timeline, warnings).overrides().stream()
                .map(turn -> timeline.turnOf(turn.round(), turn.dragon()))
                .collect(Collectors.toSet()));
    }

    /** What the notes claim of a replay's origin, without reading the replay. */
    public static Optional<Origin> origin(Path replay) {
        try {
            return Files.exists(beside(replay))
                    ? Optional.ofNullable(NotesJson.read(beside(replay)).notes().fork())
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** Changes what the file holds now, so that two windows keep each other's notes, and returns the result. */
    public static synchronized Notes update(Path replay, Timeline timeline, UnaryOperator<Notes> change) {
        Path file = beside(replay);
        String game = Fingerprint.of(timeline);
        Notes before = Notes.NONE;
        if (Files.exists(file)) {
            NotesJson.Stored stored = NotesJson.read(file);
            if (stored.game().equals(game)) {
                before = checked(stored.notes(), timeline, file);
            } else {
                setAside(file);
            }
        }
        Notes after = change.apply(before);
        NotesJson.write(file, new NotesJson.Stored(game, after));
        return after;
    }

    /**
     * Saves a game, with its notes if it has any. Notes that were there and are not among these are set aside.
     *
     * @param notes are written first, so that a crash never leaves a fork that passes for a real game
     */
    public static synchronized void save(Path replay, Timeline timeline, Notes notes) {
        Path file = beside(replay);
        Notes whole = notes.of(timeline);
        checkName(replay);
        if (Files.exists(file) && !isPartOf(file, whole)) {
            setAside(file);
        }
        if (!whole.equals(Notes.NONE) || Files.exists(file)) {
            NotesJson.write(file, new NotesJson.Stored(Fingerprint.of(timeline), whole));
        }
        ReplayWriter.write(timeline.played(), replay);
    }

    /** Throws an {@link InputException} if a game cannot be saved there, before its notes replace any. */
    public static void checkName(Path replay) {
        if (Files.exists(replay) && !Files.isRegularFile(replay)) {
            throw new InputException(replay + ": not a plain file, so it cannot be replaced");
        }
        Path file = beside(replay);
        if (Files.exists(replay) || !Files.exists(file)) {
            return;
        }
        String stem = String.valueOf(file.getFileName()).replaceFirst(Pattern.quote(Shelf.NOTES_ENDING) + "$", "");
        for (String ending : List.of("", ".replay", ".replay.gz")) {
            Path twin = replay.resolveSibling(stem + ending);
            if (Files.isRegularFile(twin)) {
                throw new InputException(
                        replay + ": it would share its notes with " + twin.getFileName() + "; choose another name");
            }
        }
    }

    private static boolean isPartOf(Path file, Notes notes) {
        try {
            return notes.bookmarks().containsAll(NotesJson.read(file).notes().bookmarks());
        } catch (InputException e) {
            return false;
        }
    }

    private static Notes checked(Notes notes, Timeline timeline, Path file) {
        for (Notes.Overridden override : notes.overrides()) {
            int turn = timeline.turnOf(override.round(), override.dragon());
            if (turn == Timeline.NONE
                    || timeline.actionEvent(turn) == Timeline.NONE
                    || !timeline.action(turn).toString().equals(override.action())) {
                throw new InputException(file + ": dragon " + override.dragon() + " did not play " + override.action()
                        + " in round " + override.round());
            }
        }
        if (!notes.bookmarks().stream().allMatch(bookmark -> bookmark.fits(timeline))) {
            throw new InputException(file + ": a bookmark has a moment or a dragon that is not in the game");
        }
        return notes;
    }

    private static void setAside(Path file) {
        int copy = 1;
        while (Files.exists(Path.of(file + "." + copy))) {
            copy++;
        }
        try {
            Files.move(file, Path.of(file + "." + copy));
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
