package fathom.viewer.ui.log;

import fathom.engine.io.Cancel;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugOutput;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.game.Link;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The lines of one game that pass a filter. A line is one int, and its words are made only when it is looked at. */
public final class LogLines {
    private static final int CANCEL_CHECK = 0xFFF;

    private final Timeline timeline;
    // An event's number, or the complement of a notice's index.
    private final int[] lines;

    private LogLines(Timeline timeline, int[] lines) {
        this.timeline = timeline;
        this.lines = lines;
    }

    static LogLines none(Timeline timeline) {
        return new LogLines(timeline, new int[0]);
    }

    public static LogLines of(Timeline timeline, LogFilter filter) {
        IntStream.Builder found = IntStream.builder();
        Events events = timeline.events();
        List<Notice> notices = timeline.notices();
        int notice = 0;
        for (int event = 0; event <= events.size(); event++) {
            for (; notice < notices.size() && notices.get(notice).moment() == event; notice++) {
                if (filter.accepts(
                        timeline,
                        LogKind.of(notices.get(notice)),
                        notices.get(notice).dragon())) {
                    found.add(~notice);
                }
            }
            if (event < events.size() && filter.accepts(timeline, LogKind.of(events, event), about(events, event))) {
                found.add(event);
            }
            stopIfCancelled(event);
        }
        return new LogLines(timeline, found.build().toArray());
    }

    public int size() {
        return lines.length;
    }

    /** The moment just before a line. */
    public int moment(int line) {
        return lines[line] >= 0 ? lines[line] : notice(line).moment();
    }

    public int round(int line) {
        return Math.max(0, lines[line] >= 0 ? timeline.roundOf(lines[line]) : timeline.roundAt(moment(line)));
    }

    /** Whom a line is about, or {@link Board#NOBODY}. */
    public int dragon(int line) {
        return lines[line] >= 0
                ? about(timeline.events(), lines[line])
                : notice(line).dragon();
    }

    public LogKind kind(int line) {
        return lines[line] >= 0 ? LogKind.of(timeline.events(), lines[line]) : LogKind.of(notice(line));
    }

    public String text(int line) {
        int dragon = dragon(line);
        if (dragon == Board.NOBODY) {
            return EventText.describe(timeline, lines[line]);
        }
        // The pane is narrow, so the dragon is named briefly and a bot's own words stand alone.
        String words;
        if (lines[line] < 0) {
            words = (notice(line).isProblem() ? "" : "stderr: ")
                    + SafeText.escape(notice(line).text());
        } else if (kind(line) == LogKind.LOGS) {
            words = SafeText.escape(timeline.events().text(lines[line]));
        } else {
            words = EventText.describe(timeline, lines[line])
                    .substring(EventText.name(timeline, dragon).length() + 1);
        }
        return timeline.life(dragon).team() + " #" + dragon + (isCut(line) ? " [cut] " : " ") + words;
    }

    /** The line as it is copied. */
    public String full(int line) {
        return "r" + round(line) + "\t" + text(line);
    }

    /** What a bot said leads to the board that it said it about; anything else leads to just after it happened. */
    public Link link(int line) {
        int dragon = dragon(line);
        int moment = moment(line);
        boolean said = switch (kind(line)) {
            case LOGS, STDERR, ERRORS, ACTIONS, INDICATORS, DRAWINGS -> true;
            default -> false;
        };
        int target = said && timeline.turnsBefore(moment) > 0
                ? timeline.turnStart(timeline.turnsBefore(moment) - 1)
                : moment + 1;
        return new Link(target, dragon == Board.NOBODY ? null : new Subject.Dragon(dragon));
    }

    /** How many lines lie before a moment. */
    public int countBefore(int moment) {
        int low = 0;
        int high = lines.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (moment(middle) < moment) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The lines that contain some text, whatever its case. */
    public int[] find(String text) {
        String wanted = text.toLowerCase(Locale.ROOT);
        return IntStream.range(0, lines.length)
                .filter(line -> {
                    stopIfCancelled(line);
                    return text(line).toLowerCase(Locale.ROOT).contains(wanted);
                })
                .toArray();
    }

    /** Whether these lines are the start of some others, as they are when a live game has grown. */
    boolean isPrefixOf(LogLines longer) {
        return size() <= longer.size() && Arrays.equals(lines, 0, size(), longer.lines, 0, size());
    }

    // A replay does not say that an indicator was cut, but one of exactly the limit almost surely was.
    private boolean isCut(int line) {
        if (lines[line] < 0) {
            return notice(line).kind() == Notice.Kind.CUT;
        }
        Events events = timeline.events();
        EventKind kind = events.kind(lines[line]);
        return (kind == EventKind.DRAGON_INDICATOR && events.textLength(lines[line]) == DebugOutput.INDICATOR_BYTES)
                || (kind == EventKind.ENGINE_LOG && events.text(lines[line]).equals(DebugOutput.LIMIT_REACHED));
    }

    private Notice notice(int line) {
        return timeline.notices().get(~lines[line]);
    }

    private static int about(Events events, int event) {
        return events.kind(event).hasDragon() ? events.dragon(event) : Board.NOBODY;
    }

    private static void stopIfCancelled(int count) {
        if ((count & CANCEL_CHECK) == 0) {
            Cancel.check();
        }
    }
}
