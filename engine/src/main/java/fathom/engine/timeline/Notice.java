package fathom.engine.timeline;

/**
 * Something that the host saw a bot do, which a replay has no place for.
 *
 * @param moment how many events came before it
 */
public record Notice(int moment, int dragon, Kind kind, String text) {
    public enum Kind {
        /** The bot crashed, hung or exited, and so gave no reply. */
        FAILED,
        /** Its reply was cut at the runner's limit. */
        CUT,
        /** Its process ended silently, and a fresh one answered instead. */
        RETRIED,
        /** Its trace was malformed or too long, which changes nothing in the game. */
        UNTRACED,
        /** One line that it wrote to stderr. */
        STDERR
    }

    public boolean isProblem() {
        return kind != Kind.STDERR;
    }
}
