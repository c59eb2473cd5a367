package fathom.engine.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import fathom.engine.timeline.Events;
import fathom.engine.timeline.Replay;

/** Compares games. */
public final class Replays {
    private Replays() {}

    /** The seed, every field of every event, and the result. */
    public static void assertSameGame(Replay expected, Replay actual, String game) {
        assertEquals(expected.header().seed(), actual.header().seed(), game);
        assertSameEvents(expected.events(), 0, actual.events(), game);
        assertEquals(expected.result(), actual.result(), game);
    }

    /** The actual events are those expected, from the given one on. */
    public static void assertSameEvents(Events expected, int from, Events actual, String game) {
        for (int event = 0; event < Math.min(expected.size() - from, actual.size()); event++) {
            if (!expected.same(from + event, actual, event)) {
                fail(game + ": event " + (from + event) + " should be " + describe(expected, from + event) + " but is "
                        + describe(actual, event));
            }
        }
        assertEquals(expected.size() - from, actual.size(), game + ": the number of events");
    }

    public static String describe(Events events, int event) {
        Object detail = switch (events.kind(event)) {
            case ROUND_START, TURN_START -> "";
            case PEARL_COUNTDOWN -> events.countdown(event);
            case TILE_CHANGE -> events.hasPearl(event);
            case DRAGON_ACTION -> events.action(event);
            case ENGINE_LOG, DRAGON_LOG, DRAGON_INDICATOR -> events.text(event);
            case DEBUG_DRAW -> events.drawing(event);
            case DRAGON_UPDATE -> events.facing(event) + " " + events.head(event) + " " + events.tail(event);
            case DRAGON_SPLIT ->
                events.split(event).child() + " " + events.split(event).childFacing();
            case DRAGON_DEATH -> events.deathReason(event);
            case SONAR_PING -> events.ping(event);
        };
        return (events.kind(event) + " " + events.dragon(event) + " " + detail).strip();
    }
}
