package fathom.engine.host;

import fathom.engine.protocol.ReplyCollector;
import fathom.engine.timeline.Notice;
import java.util.List;

/**
 * Something that went wrong with a bot on one turn.
 *
 * @param words what the bot did, as the toolkit words it where it reports the same thing
 * @param detail the likely cause, such as its last line on stderr; may be empty
 * @param stack the lines of a Java bot's stack trace, if it threw in a re-run
 */
public record Problem(Notice.Kind kind, String words, String detail, List<String> stack) {
    public static final String OUT_OF_TIME = "ran out of time";
    static final Problem CUT =
            new Problem(Notice.Kind.CUT, "had its reply cut at " + ReplyCollector.CAP + " bytes", "");

    private static final int LONGEST_DETAIL = 300;

    public Problem {
        detail = detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "..." : detail;
    }

    public Problem(Notice.Kind kind, String words, String detail) {
        this(kind, words, detail, List.of());
    }

    static Problem retried(String ending, String detail) {
        return new Problem(Notice.Kind.RETRIED, ending + " before replying, and was restarted with no memory", detail);
    }

    static Problem untraced(String why) {
        return new Problem(Notice.Kind.UNTRACED, "left no usable trace", why);
    }

    @Override
    public String toString() {
        return detail.isEmpty() ? words : words + ": " + detail;
    }
}
