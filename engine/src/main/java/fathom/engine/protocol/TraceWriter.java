package fathom.engine.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.api.Edge;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Message;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Source;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one turn's trace as JSON Lines: the version, then each stage, its items and the action that it set. */
public final class TraceWriter {
    public static final int VERSION = 1;

    private TraceWriter() {}

    /** In a class of its own, so that {@link #fields} alone does not start Jackson. */
    static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper();

        private Json() {}
    }

    public static byte[] write(List<Stage> stages, Torus torus) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator json = Json.MAPPER.createGenerator(out).setRootValueSeparator(null)) {
            line(json, object("trace", VERSION));
            for (Stage stage : stages) {
                line(json, object("type", "stage", "name", stage.name()));
                for (Item item : stage.items()) {
                    line(json, fields(item, torus));
                }
                if (stage.action() != null) {
                    line(json, object("type", "action", "action", stage.action().toString()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** An item's JSON object, which the caller may add to. */
    public static Map<String, Object> fields(Item item, Torus torus) {
        if (item instanceof Belief belief) {
            Source source = belief.source();
            Map<String, Object> fields = claim(belief, torus);
            fields.put("source", source.way().name().toLowerCase(Locale.ROOT));
            fields.put("round", source.round());
            if (source.way() == Source.Way.HEARD) {
                fields.put("sonar", Long.toUnsignedString(source.sonar()));
            }
            return fields;
        } else if (item instanceof Layer layer) {
            List<@Nullable Float> values = new ArrayList<>();
            for (int tile = 0; tile < layer.tiles(); tile++) {
                values.add(Float.isNaN(layer.at(tile)) ? null : layer.at(tile));
            }
            return object("type", "layer", "name", layer.name(), "legend", layer.legend(), "values", values);
        } else if (item instanceof Mark mark) {
            Map<String, Object> fields = object("type", "mark", "name", mark.name(), "label", mark.label());
            fields.put("shape", mark.shape().name().toLowerCase(Locale.ROOT));
            fields.put("tiles", points(mark.tiles(), torus));
            fields.put("values", pairs(mark.values()));
            return fields;
        } else if (item instanceof Choice choice) {
            return choice(choice, torus);
        } else if (item instanceof Value value) {
            return object("type", "value", "name", value.name(), "value", plain(value));
        }
        return message((Message) item);
    }

    public static Map<String, Object> fields(Candidate candidate, Torus torus) {
        Map<String, Object> fields = object("action", candidate.action().toString(), "veto", candidate.veto());
        if (candidate.landing() != Candidate.NOWHERE) {
            fields.put("landing", point(candidate.landing(), torus));
        }
        candidate.grade().ifPresent(grade -> fields.put("grade", grade));
        candidate.total().ifPresent(total -> fields.put("total", total));
        fields.put("terms", pairs(candidate.terms()));
        fields.put("values", pairs(candidate.values()));
        fields.put("totalsByDepth", candidate.totalsByDepth());
        fields.put("line", points(candidate.line(), torus));
        return fields;
    }

    private static Map<String, Object> claim(Belief belief, Torus torus) {
        if (belief instanceof Belief.Edge b) {
            Object edge = b.edge() == Edge.KELP ? "kelp" : b.edge() == Edge.OPEN ? "open" : b.edge();
            return object("type", "edge", "tile", point(b.tile(), torus), "side", b.side(), "edge", edge);
        } else if (belief instanceof Belief.PortalPair b) {
            List<Integer> landing = point(b.landing(), torus);
            return object("type", "portal", "tile", point(b.tile(), torus), "side", b.side(), "landing", landing);
        } else if (belief instanceof Belief.Bed b) {
            return object("type", "bed", "tile", point(b.tile(), torus), "isBed", b.isBed());
        } else if (belief instanceof Belief.Countdown b) {
            return object("type", "countdown", "tile", point(b.tile(), torus), "rounds", b.rounds());
        } else if (belief instanceof Belief.Pearl b) {
            return object("type", "pearl", "tile", point(b.tile(), torus), "probability", b.probability());
        } else if (belief instanceof Belief.Head b) {
            return object("type", "head", "dragon", b.dragon(), "team", b.team(), "tile", point(b.tile(), torus));
        } else if (belief instanceof Belief.Length b) {
            return object("type", "length", "dragon", b.dragon(), "length", b.length(), "atLeast", b.atLeast());
        }
        return object("type", "dead", "dragon", ((Belief.Dead) belief).dragon());
    }

    private static Map<String, Object> choice(Choice choice, Torus torus) {
        Map<String, Object> fields = object("type", "choice", "name", choice.name(), "reason", choice.reason());
        if (choice.picked() != Choice.NONE) {
            fields.put("picked", choice.picked());
        }
        Scale scale = choice.scale();
        if (scale != null) {
            List<Map<String, Object>> grades = scale.grades().stream()
                    .map(grade -> object("name", grade.name(), "meaning", grade.meaning(), "safe", grade.safe()))
                    .toList();
            fields.put("scale", object("name", scale.name(), "grades", grades));
        }
        fields.put(
                "candidates",
                choice.candidates().stream().map(each -> fields(each, torus)).toList());
        return fields;
    }

    private static Map<String, Object> message(Message message) {
        String value = Long.toUnsignedString(message.value());
        if (message instanceof Message.Sent sent) {
            return object("type", "sent", "slot", sent.slot(), "value", value, "meaning", sent.meaning());
        } else if (message instanceof Message.Accepted accepted) {
            return object("type", "accepted", "value", value, "meaning", accepted.meaning());
        }
        return object("type", "rejected", "value", value, "reason", ((Message.Rejected) message).reason());
    }

    // Pairs and not an object, since a name may repeat and the order matters.
    private static List<List<Object>> pairs(List<? extends Value> values) {
        return values.stream().map(value -> List.of(value.name(), plain(value))).toList();
    }

    // JSON has no infinity, and a string would be read back as a word.
    private static Object plain(Value value) {
        if (value instanceof Value.Numeric numeric) {
            return Double.isFinite(numeric.number()) ? numeric.number() : object("number", numeric.number());
        }
        return ((Value.Word) value).word();
    }

    private static List<List<Integer>> points(List<Integer> tiles, Torus torus) {
        return tiles.stream().map(tile -> point(tile, torus)).toList();
    }

    private static List<Integer> point(int tile, Torus torus) {
        return List.of(torus.x(tile), torus.y(tile));
    }

    /** From names and values in turn. A null value is left out. */
    private static Map<String, Object> object(@Nullable Object... parts) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < parts.length; i += 2) {
            Object value = parts[i + 1];
            if (value != null) {
                fields.put(String.valueOf(parts[i]), value);
            }
        }
        return fields;
    }

    private static void line(JsonGenerator json, Map<String, Object> fields) throws IOException {
        json.writeObject(fields);
        json.writeRaw('\n');
    }
}
