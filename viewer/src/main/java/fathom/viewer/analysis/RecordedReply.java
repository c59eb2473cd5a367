package fathom.viewer.analysis;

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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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
        List<Ping> pings = new ArrayList<>();
        int event = turnStart + 1;
        for (; event < events.size() && isOutput(events.kind(event)); event++) {
            switch (events.kind(event)) {
                case DRAGON_LOG -> reply.add(new Output.Log(events.textBytes(event)));
                case DEBUG_DRAW -> reply.add(events.drawing(event));
                case DRAGON_INDICATOR -> reply.indicator(events.textBytes(event));
                default -> addUnreadable(reply, events, event);
            }
        }
        if (event < events.size() && events.kind(event) == EventKind.DRAGON_ACTION) {
            int protocol = events.protocol(event);
            reply.action(events.action(event));
            reply.protocol(protocol == EventSink.UNKNOWN_PROTOCOL ? Rules.FULL_PROTOCOL : protocol);
            metering = events.metering(event++);
        }
        for (; event < events.size() && !endsTurn(events.kind(event)); event++) {
            if (events.kind(event) == EventKind.DRAGON_UPDATE) {
                head = events.head(event);
                facing = events.facing(event);
            } else if (events.kind(event) == EventKind.SONAR_PING && pings.size() < Direction.ALL.size()) {
                pings.add(events.ping(event));
            }
        }
        int fromTail = rayFromTail(pings, head, facing.opposite());
        for (int i = 0; i < pings.size(); i++) {
            reply.sonar(
                    i == fromTail ? facing.opposite() : pings.get(i).heading(),
                    pings.get(i).value());
        }
        return new RecordedReply(reply, metering);
    }

    private static boolean isOutput(EventKind kind) {
        return kind.hasText() || kind == EventKind.DEBUG_DRAW;
    }

    private static boolean endsTurn(EventKind kind) {
        return kind == EventKind.TURN_START || kind == EventKind.ROUND_START || kind == EventKind.DRAGON_ACTION;
    }

    /** The index of the ray in the backward slot, or -1. If head and tail share a tile, only the order of slots tells. */
    private static int rayFromTail(List<Ping> pings, int head, Direction backward) {
        for (int i = 0; i < pings.size(); i++) {
            if (pings.get(i).origin() != head) {
                return i;
            }
        }
        for (int guess = -1; guess < pings.size(); guess++) {
            boolean inOrder = true;
            int previous = -1;
            for (int i = 0; i < pings.size(); i++) {
                Direction slot = i == guess ? backward : pings.get(i).heading();
                inOrder &= slot.ordinal() > previous && (slot == backward) == (i == guess);
                previous = slot.ordinal();
            }
            if (inOrder) {
                return guess;
            }
        }
        return -1;
    }

    private static void addUnreadable(Reply reply, Events events, int event) {
        if (events.text(event).startsWith(DebugOutput.UNREADABLE)) {
            byte[] text = events.textBytes(event);
            reply.add(new Output.Unreadable(Arrays.copyOfRange(text, DebugOutput.UNREADABLE.length(), text.length)));
        }
    }
}
