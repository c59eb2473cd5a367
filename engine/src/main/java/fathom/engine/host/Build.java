package fathom.engine.host;

import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a bot's files, as they once were.
 *
 * @param origin the real path of the bot that it was copied from
 * @param entry the file or folder in the copy that stands for the bot
 * @param used when it last played or explained a game
 * @param played when it last played one, or null if it has only explained
 */
public record Build(
        String id,
        Path origin,
        Path entry,
        long bytes,
        Instant kept,
        Instant used,
        @Nullable Instant played) {
    /** Names it wherever a bot is named. */
    public String name() {
        return origin.getFileName() + "@" + id;
    }
}
