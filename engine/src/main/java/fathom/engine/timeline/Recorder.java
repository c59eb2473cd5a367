package fathom.engine.timeline;

import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Timetable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records a game as it is played. It belongs to the game's thread; the timelines that it hands out can go anywhere. */
public final class Recorder {
    private static final int MOST_STDERR_LINES = 50_000;
    private static final int MOST_STDERR_CHARS = 4 << 20;

    private final Header header;
    private final EventLog log = new EventLog();
    private final Indexer indexer;
    private final List<Notice> notices = new ArrayList<>();
    private int stderrLines;
    private int stderrChars;
    private Set<Integer> overridden = Set.of();

    public Recorder(Header header, Timetable timetable) {
        this.header = header;
        indexer = new Indexer(header, timetable, Rules.FULL_PROTOCOL);
    }

    /** Where the game sends its events. */
    public EventSink events() {
        return log;
    }

    public void notice(int dragon, Notice.Kind kind, String text) {
        notices.add(new Notice(log.size(), dragon, kind, text));
    }

    /** Keeps each line of one turn's stderr, until the game has too much. */
    public void stderr(int dragon, byte[] output) {
        if (output.length == 0 || hasAllTheStderr()) {
            return;
        }
        for (String line : new String(output, StandardCharsets.UTF_8).lines().toList()) {
            notice(dragon, Notice.Kind.STDERR, line);
            stderrLines++;
            stderrChars += line.length();
        }
        if (hasAllTheStderr()) {
            notice(
                    dragon,
                    Notice.Kind.STDERR,
                    "[no more of this game's stderr is kept; explaining a turn shows its own]");
        }
    }

    private boolean hasAllTheStderr() {
        return stderrLines >= MOST_STDERR_LINES || stderrChars >= MOST_STDERR_CHARS;
    }

    /** Marks a turn as played in the bot's place. */
    public void override(int turn) {
        overridden = Stream.concat(overridden.stream(), Stream.of(turn)).collect(Collectors.toUnmodifiableSet());
    }

    /** The game so far, not indexed: enough to save. */
    public Replay replay(GameResult result) {
        return new Replay(header, log.snapshot(), result);
    }

    /** The game so far. Only what is new since the last call is indexed. */
    public Timeline timeline(GameResult result) {
        return timeline(result, null);
    }

    /** @param held the reply of a last turn whose action is not yet played */
    public Timeline timeline(GameResult result, @Nullable Reply held) {
        return indexer.timeline(replay(result), new Annex(List.copyOf(notices), overridden, held));
    }
}
