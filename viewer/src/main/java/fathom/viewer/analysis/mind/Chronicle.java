package fathom.viewer.analysis.mind;

import fathom.engine.io.Cancel;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** How each pearl, countdown, head and length changed over a game, to tell whether a belief was once true. */
final class Chronicle {
    enum Topic {
        PEARL,
        /** The round in which a bed next fires. */
        DUE,
        HEAD,
        LENGTH
    }

    /** What a dragon's head and length are once it is dead. */
    private static final int GONE = -1;

    /** A number, and the moments from which it held each value. */
    private static final class Series {
        private int[] moments = new int[4];
        private int[] values = new int[4];
        private int size;

        void add(int moment, int value) {
            if (size > 0 && values[size - 1] == value) {
                return;
            }
            if (size == moments.length) {
                moments = Arrays.copyOf(moments, 2 * size);
                values = Arrays.copyOf(values, 2 * size);
            }
            size -= size > 0 && moments[size - 1] == moment ? 1 : 0;
            moments[size] = moment;
            values[size++] = value;
        }

        boolean any(int from, int to, int before, IntPredicate test) {
            int found = Arrays.binarySearch(moments, 0, size, from);
            int at = found >= 0 ? found : -found - 2;
            boolean held = test.test(at < 0 ? before : values[at]);
            for (at++; !held && at < size && moments[at] <= to; at++) {
                held = test.test(values[at]);
            }
            return held;
        }
    }

    private final Map<Topic, List<Series>> topics = new EnumMap<>(Topic.class);
    private @Nullable Position position;

    /** Reads on to a moment. A cancellation leaves it whole, at an earlier one. */
    synchronized void extend(Timeline timeline, int moment) {
        if (position == null) {
            position = timeline.at(0);
            position.board().dragons().forEach(dragon -> note(dragon, 0));
            noteDraws(timeline.timetable(), Timetable.BEFORE_PLAY, 0);
        }
        Events events = timeline.events();
        Board board = position.board();
        for (int event = position.moment(); event < moment; event++) {
            int after = event + 1;
            timeline.advance(position, after);
            switch (events.kind(event)) {
                case ROUND_START -> {
                    noteDraws(timeline.timetable(), board.round(), after);
                    Cancel.check();
                }
                case TILE_CHANGE -> series(Topic.PEARL, events.tile(event)).add(after, events.hasPearl(event) ? 1 : 0);
                case DRAGON_UPDATE -> note(board.dragon(events.dragon(event)), after);
                case DRAGON_SPLIT -> {
                    note(board.dragon(events.dragon(event)), after);
                    note(board.dragon(board.nextId() - 1), after);
                }
                case DRAGON_DEATH -> {
                    series(Topic.HEAD, events.dragon(event)).add(after, GONE);
                    series(Topic.LENGTH, events.dragon(event)).add(after, GONE);
                }
                default -> {}
            }
        }
    }

    /** Whether the value for a tile or a dragon passed a test at any moment from one to another. */
    synchronized boolean held(Topic topic, int about, int from, int to, IntPredicate test) {
        return series(topic, about).any(from, to, topic == Topic.PEARL ? 0 : GONE, test);
    }

    private void note(Dragon dragon, int moment) {
        series(Topic.HEAD, dragon.id()).add(moment, dragon.head());
        series(Topic.LENGTH, dragon.id()).add(moment, dragon.length());
    }

    private void noteDraws(Timetable timetable, int round, int moment) {
        for (int draw = timetable.firstDraw(round); draw < timetable.firstDraw(round + 1); draw++) {
            series(Topic.DUE, timetable.owner(draw)).add(moment, round + timetable.countdown(draw));
            series(Topic.DUE, timetable.mirror(draw)).add(moment, round + timetable.countdown(draw));
        }
    }

    private Series series(Topic topic, int about) {
        List<Series> all = topics.computeIfAbsent(topic, unused -> new ArrayList<>());
        while (all.size() <= about) {
            all.add(new Series());
        }
        return all.get(about);
    }
}
