package fathom.viewer.analysis;

import fathom.engine.api.Output;
import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Split;
import fathom.engine.timeline.Timeline;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Events as named values, for programs. */
public final class EventFields {
    private EventFields() {}

    /** The short name of a kind, as it is typed in a filter. */
    public static String name(EventKind kind) {
        return switch (kind) {
            case ROUND_START -> "round";
            case TURN_START -> "turn";
            case PEARL_COUNTDOWN -> "countdown";
            case TILE_CHANGE -> "pearl";
            case DRAGON_ACTION -> "action";
            case ENGINE_LOG -> "error";
            case DRAGON_LOG -> "log";
            case DRAGON_INDICATOR -> "indicator";
            case DEBUG_DRAW -> "draw";
            case DRAGON_UPDATE -> "step";
            case DRAGON_SPLIT -> "split";
            case DRAGON_DEATH -> "death";
            case SONAR_PING -> "sonar";
        };
    }

    public static Map<String, @Nullable Object> of(Timeline timeline, int event) {
        Events events = timeline.events();
        Torus torus = timeline.map().torus();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("event", event);
        fields.put("round", timeline.roundOf(event));
        fields.put("kind", name(events.kind(event)));
        if (events.kind(event).hasDragon()) {
            fields.put("dragon", events.dragon(event));
            fields.put("team", timeline.life(events.dragon(event)).team().name());
        }
        switch (events.kind(event)) {
            case ROUND_START, TURN_START -> {}
            case PEARL_COUNTDOWN -> {
                fields.put("tile", point(torus, events.tile(event)));
                fields.put("countdown", events.countdown(event));
            }
            case TILE_CHANGE -> {
                fields.put("tile", point(torus, events.tile(event)));
                fields.put("hasPearl", events.hasPearl(event));
            }
            case DRAGON_ACTION -> {
                Metering metering = events.metering(event);
                fields.put("action", events.action(event).toString());
                fields.put("points", metering.metered() ? metering.points() : null);
                fields.put("exceeded", metering.exceeded());
                fields.put("timedOut", metering.timedOut());
            }
            case ENGINE_LOG, DRAGON_LOG, DRAGON_INDICATOR -> fields.put("text", events.text(event));
            case DEBUG_DRAW -> addDrawing(fields, events.drawing(event));
            case DRAGON_UPDATE -> {
                fields.put("facing", events.facing(event).name());
                fields.put("head", point(torus, events.head(event)));
                fields.put("tail", point(torus, events.tail(event)));
            }
            case DRAGON_SPLIT -> addSplit(fields, events.split(event), torus);
            case DRAGON_DEATH -> {
                fields.put("reason", word(events.deathReason(event)));
                fields.put("killer", dragon(timeline.life(events.dragon(event)).killer()));
            }
            case SONAR_PING -> addPing(fields, events.ping(event), torus);
        }
        return fields;
    }

    /** A tile as {@code [x, y]}. */
    public static List<Integer> point(Torus torus, int tile) {
        return List.of(torus.x(tile), torus.y(tile));
    }

    public static List<List<Integer>> points(Torus torus, int[] tiles) {
        return Arrays.stream(tiles).mapToObj(tile -> point(torus, tile)).toList();
    }

    /** A constant as the replay format spells it: {@code hitHeadToHead}. */
    public static String word(Enum<?> constant) {
        StringBuilder word = new StringBuilder(constant.name().toLowerCase(Locale.ROOT));
        for (int gap = word.indexOf("_"); gap >= 0; gap = word.indexOf("_")) {
            word.deleteCharAt(gap).setCharAt(gap, Character.toUpperCase(word.charAt(gap)));
        }
        return word.toString();
    }

    private static @Nullable Integer dragon(int id) {
        return id == Board.NOBODY ? null : id;
    }

    private static void addDrawing(Map<String, @Nullable Object> fields, Output.Drawing drawing) {
        fields.put("shape", drawing.dot() ? "dot" : "line");
        fields.put("from", List.of(drawing.fromX(), drawing.fromY()));
        fields.put("to", List.of(drawing.toX(), drawing.toY()));
        fields.put("colour", EventText.colour(drawing));
    }

    private static void addSplit(Map<String, @Nullable Object> fields, Split split, Torus torus) {
        fields.put("child", split.child());
        fields.put("childFacing", split.childFacing().name());
        fields.put("parentBody", points(torus, split.parentBody()));
        fields.put("childBody", points(torus, split.childBody()));
    }

    private static void addPing(Map<String, @Nullable Object> fields, Ping ping, Torus torus) {
        fields.put("direction", ping.heading().name());
        // As text, since most JSON readers round a number above 2^53.
        fields.put("value", Long.toUnsignedString(ping.value()));
        fields.put("origin", point(torus, ping.origin()));
        fields.put("end", point(torus, ping.end()));
        fields.put("hit", dragon(ping.hit()));
        fields.put("hitKind", word(ping.kind()));
    }
}
