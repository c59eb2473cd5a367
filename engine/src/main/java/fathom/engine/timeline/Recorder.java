package fathom.engine.timeline;

import fathom.engine.api.Rules;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Timetable;
import java.util.ArrayList;
import java.util.List;

/** Records a game as it is played. It belongs to the game's thread; the timelines that it hands out can go anywhere. */
public final class Recorder {
    private final Header header;
    private final EventLog log = new EventLog();
    private final Indexer indexer;
    private final List<Notice> notices = new ArrayList<>();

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

    /** The game so far, not indexed: enough to save. */
    public Replay replay(GameResult result) {
        return new Replay(header, log.snapshot(), result);
    }

    /** The game so far. Only what is new since the last call is indexed. */
    public Timeline timeline(GameResult result) {
        return indexer.timeline(replay(result), notices);
    }
}
