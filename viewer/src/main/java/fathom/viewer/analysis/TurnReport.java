package fathom.viewer.analysis;

import fathom.engine.api.Action;
import fathom.engine.api.Output;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a dragon said and did on one turn.
 *
 * @param upcoming the moment asked about lies just before the turn, so none of this has happened yet
 * @param indicator its event, or {@link Timeline#NONE}
 * @param lines the events of its logs and of the engine's complaints
 */
public record TurnReport(
        int turn,
        int round,
        boolean upcoming,
        @Nullable Action action,
        Metering metering,
        int indicator,
        List<Output.Drawing> drawings,
        List<Integer> lines,
        List<Ping> pings) {

    /** The turn that a moment shows for a dragon: the one about to begin, or else its latest, as far as it has got. */
    public static @Nullable TurnReport at(Timeline timeline, int dragon, int moment) {
        boolean upcoming = Caption.nextMover(timeline, moment) == dragon;
        int turn = turnAt(timeline, dragon, moment);
        if (turn == Timeline.NONE) {
            return null;
        }
        Events events = timeline.events();
        int start = timeline.turnStart(turn);
        int end = upcoming ? timeline.turnEnd(turn) : Math.min(moment, timeline.turnEnd(turn));
        Action action = timeline.isHeld(turn) ? timeline.action(turn) : null;
        Metering metering = Metering.NONE;
        int indicator = Timeline.NONE;
        List<Output.Drawing> drawings = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        List<Ping> pings = new ArrayList<>();
        for (int event = start; event < end; event++) {
            switch (events.kind(event)) {
                case DRAGON_ACTION -> {
                    action = events.action(event);
                    metering = events.metering(event);
                }
                case DRAGON_INDICATOR -> indicator = event;
                case DEBUG_DRAW -> drawings.add(events.drawing(event));
                case DRAGON_LOG, ENGINE_LOG -> lines.add(event);
                case SONAR_PING -> pings.add(events.ping(event));
                default -> {}
            }
        }
        return new TurnReport(
                turn, timeline.roundOf(start), upcoming, action, metering, indicator, drawings, lines, pings);
    }

    /** The number of that turn, or {@link Timeline#NONE}. */
    public static int turnAt(Timeline timeline, int dragon, int moment) {
        return Caption.nextMover(timeline, moment) == dragon
                ? timeline.turnsBefore(moment)
                : timeline.lastTurn(dragon, moment);
    }

    /** The rays that have hit a dragon, by a moment, since its previous turn began: its inbox, with the senders. */
    public static List<Ping> received(Timeline timeline, int dragon, int moment) {
        int previous = timeline.lastTurn(dragon, moment);
        int from = previous != Timeline.NONE
                ? timeline.turnStart(previous)
                : Math.max(0, timeline.life(dragon).birth());
        Events events = timeline.events();
        List<Ping> pings = new ArrayList<>();
        for (int event = from; event < moment; event++) {
            if (events.kind(event) == EventKind.SONAR_PING && events.ping(event).hit() == dragon) {
                pings.add(events.ping(event));
            }
        }
        return pings;
    }
}
