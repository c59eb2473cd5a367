package fathom.viewer.analysis;

import fathom.engine.api.Output;
import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.rules.HitKind;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Split;
import fathom.engine.timeline.Timeline;
import java.util.HexFormat;

/** Events as one line each, for people. A bot's own text is {@linkplain SafeText escaped}. */
public final class EventText {
    private EventText() {}

    /** For example, {@code dragon 7 (B) dies: hit a wall, at (3,1), length 4}. */
    public static String describe(Timeline timeline, int event) {
        Events events = timeline.events();
        Torus torus = timeline.map().torus();
        String what = predicate(events, torus, event);
        if (!events.kind(event).hasDragon()) {
            return what;
        }
        Life life = timeline.life(events.dragon(event));
        if (events.kind(event) == EventKind.DRAGON_DEATH) {
            what += life.killer() == Board.NOBODY ? "" : ", against " + name(timeline, life.killer());
            what += ", at " + torus.name(life.lastHead()) + ", length " + life.lastLength();
        }
        return name(timeline, life.id()) + " " + what;
    }

    /** For events that are not indexed: only what the event itself says. */
    public static String describe(Events events, Torus torus, int event) {
        String who = events.kind(event).hasDragon() ? "dragon " + events.dragon(event) + " " : "";
        return who + predicate(events, torus, event);
    }

    /** {@code queen 1 (B)} or {@code dragon 7 (A)}. */
    public static String name(Timeline timeline, int dragon) {
        boolean queen = timeline.isQueen(dragon);
        return (queen ? "queen " : "dragon ") + dragon + " ("
                + timeline.life(dragon).team() + ")";
    }

    private static String predicate(Events events, Torus torus, int event) {
        return switch (events.kind(event)) {
            case ROUND_START -> "round " + events.round(event) + " begins";
            case TURN_START -> "begins its turn";
            case PEARL_COUNTDOWN ->
                "bed " + torus.name(events.tile(event)) + " counts down from " + events.countdown(event);
            case TILE_CHANGE ->
                "pearl " + (events.hasPearl(event) ? "appears" : "eaten") + " at " + torus.name(events.tile(event));
            case DRAGON_ACTION -> action(events, event);
            case ENGINE_LOG -> "error: " + SafeText.escape(events.text(event));
            case DRAGON_LOG -> "logs: " + SafeText.escape(events.text(event));
            case DRAGON_INDICATOR -> "shows: " + SafeText.escape(events.text(event));
            case DEBUG_DRAW -> drawing(events.drawing(event));
            case DRAGON_UPDATE ->
                "faces " + events.facing(event) + ", head " + torus.name(events.head(event)) + ", tail "
                        + torus.name(events.tail(event));
            case DRAGON_SPLIT -> split(events.split(event), torus);
            case DRAGON_DEATH -> "dies: " + events.deathReason(event).words();
            case SONAR_PING -> ping(events.ping(event), torus);
        };
    }

    private static String action(Events events, int event) {
        Metering metering = events.metering(event);
        String action = metering.timedOut() ? "times out" : "plays " + events.action(event);
        if (!metering.metered()) {
            return action;
        }
        return action + " (" + metering.points() + " points" + (metering.exceeded() ? ", over the limit)" : ")");
    }

    private static String drawing(Output.Drawing drawing) {
        String from = "(" + drawing.fromX() + "," + drawing.fromY() + ")";
        String to = "(" + drawing.toX() + "," + drawing.toY() + ")";
        String shape = drawing.dot() ? "a dot at " + from : "a line from " + from + " to " + to;
        return "draws " + shape + " in " + colour(drawing);
    }

    static String colour(Output.Drawing drawing) {
        return "#" + HexFormat.of().toHexDigits(drawing.rgb(), 6);
    }

    private static String split(Split split, Torus torus) {
        int[] child = split.childBody();
        return "splits off dragon " + split.child() + ", length " + child.length
                + (child.length == 0 ? "" : ", at " + torus.name(child[0])) + " facing " + split.childFacing()
                + ", and keeps " + split.parentBody().length;
    }

    private static String ping(Ping ping, Torus torus) {
        String kind = ping.kind() == HitKind.UNKNOWN ? "no dragon" : ping.kind().words();
        if (ping.hit() != Board.NOBODY) {
            kind = "dragon " + ping.hit() + (ping.kind() == HitKind.UNKNOWN ? "" : " (" + kind + ")");
        }
        return "pings " + Long.toUnsignedString(ping.value()) + " " + ping.heading() + " from "
                + torus.name(ping.origin()) + " to " + torus.name(ping.end()) + ", hitting " + kind;
    }
}
