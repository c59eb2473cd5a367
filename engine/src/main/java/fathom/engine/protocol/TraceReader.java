package fathom.engine.protocol;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Message;
import fathom.engine.api.trace.Recording;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Source;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;

/** Reads what {@link TraceWriter} writes. A line that is malformed is an {@link InputException} that numbers it. */
public final class TraceReader {
    public static final int MOST_BYTES = 16 << 20;

    private final Torus torus;
    private final Recording recording = new Recording();

    private TraceReader(Torus torus) {
        this.torus = torus;
    }

    public static List<Stage> read(byte[] lines, Torus torus) {
        if (lines.length > MOST_BYTES) {
            throw new InputException("the trace of one turn is longer than 16 MiB");
        }
        TraceReader reader = new TraceReader(torus);
        int number = 1;
        try (MappingIterator<JsonNode> nodes =
                TraceWriter.Json.MAPPER.readerFor(JsonNode.class).readValues(lines)) {
            if (!nodes.hasNextValue() || nodes.nextValue().path("trace").asInt() != TraceWriter.VERSION) {
                throw new IllegalArgumentException("it must be {\"trace\":" + TraceWriter.VERSION + "}");
            }
            for (number++; nodes.hasNextValue(); number++) {
                reader.take(nodes.nextValue());
            }
        } catch (IOException | IllegalArgumentException | InputException e) {
            String why = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
            throw new InputException("line " + number + " of the trace: " + why, e);
        }
        return reader.recording.stages();
    }

    private void take(JsonNode line) {
        // An external bot gives the version each time that it starts to write.
        if (line.size() == 1 && line.path("trace").asInt() == TraceWriter.VERSION) {
            return;
        }
        switch (text(line, "type")) {
            case "stage" -> recording.stage(text(line, "name"));
            case "action" -> recording.setAction(ActionText.parse(text(line, "action")));
            case "error" -> throw new IllegalArgumentException(text(line, "text"));
            case "value" -> recording.add(value(text(line, "name"), line.path("value")));
            case "layer" -> recording.add(layer(line));
            case "mark" -> recording.add(mark(line));
            case "choice" -> recording.add(choice(line));
            case "sent" ->
                recording.add(new Message.Sent(side(line, "slot"), sonar(line, "value"), text(line, "meaning")));
            case "accepted" -> recording.add(new Message.Accepted(sonar(line, "value"), text(line, "meaning")));
            case "rejected" -> recording.add(new Message.Rejected(sonar(line, "value"), text(line, "reason")));
            default -> recording.add(belief(line));
        }
    }

    private Belief belief(JsonNode line) {
        return switch (text(line, "type")) {
            case "edge" -> new Belief.Edge(tile(line, "tile"), side(line, "side"), edge(line), source(line));
            case "portal" ->
                new Belief.PortalPair(tile(line, "tile"), side(line, "side"), tile(line, "landing"), source(line));
            case "bed" -> new Belief.Bed(tile(line, "tile"), line.path("isBed").asBoolean(), source(line));
            case "countdown" -> new Belief.Countdown(tile(line, "tile"), whole(line, "rounds"), source(line));
            case "pearl" -> new Belief.Pearl(tile(line, "tile"), number(line.path("probability")), source(line));
            case "head" ->
                new Belief.Head(
                        whole(line, "dragon"), constant(Team.class, line, "team"), tile(line, "tile"), source(line));
            case "length" ->
                new Belief.Length(
                        whole(line, "dragon"),
                        whole(line, "length"),
                        line.path("atLeast").asBoolean(),
                        source(line));
            case "dead" -> new Belief.Dead(whole(line, "dragon"), source(line));
            default -> throw new IllegalArgumentException("there is no type '" + text(line, "type") + "'");
        };
    }

    private Layer layer(JsonNode line) {
        JsonNode values = line.path("values");
        return new Layer(
                text(line, "name"),
                text(line, "legend"),
                torus,
                tile -> values.hasNonNull(tile) ? number(values.get(tile)) : Double.NaN);
    }

    private Mark mark(JsonNode line) {
        return new Mark(
                text(line, "name"),
                text(line, "label"),
                constant(Mark.Shape.class, line, "shape"),
                list(line, "tiles", this::point),
                list(line, "values", TraceReader::pair));
    }

    private Choice choice(JsonNode line) {
        JsonNode scale = line.path("scale");
        List<Scale.Grade> grades = list(
                scale,
                "grades",
                grade -> new Scale.Grade(
                        text(grade, "name"),
                        text(grade, "meaning"),
                        grade.path("safe").asBoolean()));
        return new Choice(
                text(line, "name"),
                list(line, "candidates", this::candidate),
                line.hasNonNull("picked") ? whole(line, "picked") : Choice.NONE,
                text(line, "reason"),
                scale.isObject() ? new Scale(text(scale, "name"), grades) : null);
    }

    private Candidate candidate(JsonNode node) {
        return new Candidate(
                ActionText.parse(text(node, "action")),
                node.hasNonNull("landing") ? tile(node, "landing") : Candidate.NOWHERE,
                list(node, "terms", term -> Value.of(term.path(0).asText(), number(term.path(1)))),
                list(node, "values", TraceReader::pair),
                node.hasNonNull("total") ? OptionalDouble.of(number(node.get("total"))) : OptionalDouble.empty(),
                list(node, "totalsByDepth", TraceReader::number),
                list(node, "line", this::point),
                node.hasNonNull("veto") ? text(node, "veto") : null,
                node.hasNonNull("grade") ? OptionalInt.of(whole(node, "grade")) : OptionalInt.empty());
    }

    private int tile(JsonNode node, String name) {
        return point(node.path(name));
    }

    // Not wrapped, so that a tile off the board stays the bot's mistake to see.
    private int point(JsonNode point) {
        if (!point.path(0).isInt() || !point.path(1).isInt()) {
            throw new IllegalArgumentException("a tile must be [x, y]");
        }
        return point.get(1).intValue() * torus.width() + point.get(0).intValue();
    }

    private static Source source(JsonNode line) {
        Source.Way way = constant(Source.Way.class, line, "source");
        return new Source(way, whole(line, "round"), way == Source.Way.HEARD ? sonar(line, "sonar") : 0);
    }

    private static int edge(JsonNode line) {
        return switch (line.path("edge").asText()) {
            case "open" -> Edge.OPEN;
            case "kelp" -> Edge.KELP;
            default -> whole(line, "edge");
        };
    }

    private static Value pair(JsonNode pair) {
        return value(pair.path(0).asText(), pair.path(1));
    }

    private static Value value(String name, JsonNode node) {
        return node.isTextual() ? Value.of(name, node.asText()) : Value.of(name, number(node));
    }

    private static double number(JsonNode node) {
        JsonNode plain = node.isObject() ? node.path("number") : node;
        if (!plain.isNumber() && !plain.asText().matches("NaN|-?Infinity")) {
            throw new IllegalArgumentException("a number is missing");
        }
        return plain.asDouble();
    }

    private static Direction side(JsonNode node, String name) {
        return constant(Direction.class, node, name);
    }

    private static <E extends Enum<E>> E constant(Class<E> type, JsonNode node, String name) {
        String word = text(node, name);
        for (E constant : type.getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(word)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("'" + name + "' cannot be '" + word + "'");
    }

    private static long sonar(JsonNode node, String name) {
        return Long.parseUnsignedLong(node.path(name).asText());
    }

    private static int whole(JsonNode node, String name) {
        if (!node.path(name).isInt()) {
            throw new IllegalArgumentException("'" + name + "' must be a whole number");
        }
        return node.get(name).intValue();
    }

    private static String text(JsonNode node, String name) {
        if (!node.path(name).isTextual()) {
            throw new IllegalArgumentException("'" + name + "' must be a string");
        }
        return node.get(name).asText();
    }

    private static <T> List<T> list(JsonNode node, String name, Function<JsonNode, T> element) {
        List<T> list = new ArrayList<>();
        node.path(name).forEach(each -> list.add(element.apply(each)));
        return list;
    }
}
