package fathom.viewer.analysis;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Ping;
import java.util.Arrays;

/** A reply that has the effect that a recorded turn had. The sonars of a dragon that died in its turn are lost. */
public record RecordedReply(Reply reply, Metering metering) {
    /**
     * @param turnStart the event that begins the turn
     * @param mover the dragon as the turn begins
     */
    public static RecordedReply of(Events events, int turnStart, Dragon mover) {
        Reply reply = new Reply();
        Metering metering = Metering.NONE;
        int head = mover.head();
        Direction facing = mover.facing();
        for (int event = turnStart + 1; event < events.size() && !beginsSomething(events.kind(event)); event++) {
            switch (events.kind(event)) {
                case DRAGON_LOG -> reply.add(new Output.Log(events.textBytes(event)));
                case DEBUG_DRAW -> reply.add(events.drawing(event));
                case DRAGON_INDICATOR -> reply.indicator(events.textBytes(event));
                case ENGINE_LOG -> addUnreadable(reply, events, event);
                case DRAGON_ACTION -> {
                    Action action = events.action(event);
                    int protocol = events.protocol(event);
                    reply.action(action)
                            .protocol(protocol == EventSink.UNKNOWN_PROTOCOL ? Rules.FULL_PROTOCOL : protocol);
                    metering = events.metering(event);
                }
                case DRAGON_UPDATE -> {
                    head = events.head(event);
                    facing = events.facing(event);
                }
                case SONAR_PING -> {
                    Ping ping = events.ping(event);
                    // A second ray with one heading can only be the tail's, on a dragon whose ends share a tile.
                    boolean fromTail = ping.origin() != head || reply.hasSonar(ping.heading());
                    reply.sonar(fromTail ? facing.opposite() : ping.heading(), ping.value());
                }
                default -> {}
            }
        }
        return new RecordedReply(reply, metering);
    }

    private static boolean beginsSomething(EventKind kind) {
        return kind == EventKind.TURN_START || kind == EventKind.ROUND_START;
    }

    private static void addUnreadable(Reply reply, Events events, int event) {
        if (events.text(event).startsWith(DebugOutput.UNREADABLE)) {
            byte[] text = events.textBytes(event);
            reply.add(new Output.Unreadable(Arrays.copyOfRange(text, DebugOutput.UNREADABLE.length(), text.length)));
        }
    }
}
