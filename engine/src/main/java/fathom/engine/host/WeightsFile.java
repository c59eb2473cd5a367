package fathom.engine.host;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Reads and writes {@code {"version": 1, "weights": {"eat": 2.5}}}, or the inner object alone. */
public final class WeightsFile {
    public static final int VERSION = 1;

    private static final int MOST_BYTES = 4 << 20;
    private static final JsonFactory AS_TYPED = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .build();

    private WeightsFile() {}

    /** The values by name. Whether a bot has those names is for its {@code Settings} to say. */
    public static Map<String, Double> read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] text = in.readNBytes(MOST_BYTES + 1);
            if (text.length > MOST_BYTES) {
                throw new InputException("larger than the 4 MiB that a weights file may be");
            }
            try (JsonParser json = AS_TYPED.createParser(text)) {
                return weights(json);
            }
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String line = at == null ? "" : "line " + at.getLineNr() + ": ";
            throw new InputException(file + ": " + line + "not valid JSON: " + brief(e.getOriginalMessage()), e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    public static void write(Map<String, Double> weights, Path file) {
        ObjectMapper json = new ObjectMapper();
        ObjectNode root = json.createObjectNode().put("version", VERSION);
        new TreeMap<>(weights).forEach(root.putObject("weights")::put);
        AtomicFiles.write(file, out -> {
            out.write(json.writerWithDefaultPrettyPrinter().writeValueAsBytes(root));
            out.write('\n');
        });
    }

    private static Map<String, Double> weights(JsonParser json) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw new InputException("not a weights file, which looks like {\"name\": 1.5}");
        }
        Map<String, Double> weights = new TreeMap<>();
        while (json.nextValue() != JsonToken.END_OBJECT) {
            if (json.currentName().equals("version")) {
                if (json.getValueAsDouble() != VERSION) {
                    throw at(
                            json,
                            "a weights file of version " + json.getText() + "; this Fathom reads version " + VERSION);
                }
            } else if (json.currentName().equals("weights") && json.isExpectedStartObjectToken()) {
                while (json.nextValue() != JsonToken.END_OBJECT) {
                    add(json, weights);
                }
            } else {
                add(json, weights);
            }
        }
        if (json.nextToken() != null) {
            throw at(json, "not valid JSON: more follows the closing brace");
        }
        return weights;
    }

    private static void add(JsonParser json, Map<String, Double> weights) throws IOException {
        if (!json.currentToken().isNumeric()) {
            String advice = json.hasToken(JsonToken.VALUE_STRING) ? ", without quotes" : "";
            throw at(json, "weight '" + json.currentName() + "' must be a number" + advice);
        }
        if (weights.put(json.currentName(), json.getDoubleValue()) != null) {
            throw at(json, "weight '" + json.currentName() + "' is set twice");
        }
    }

    private static InputException at(JsonParser json, String cause) {
        return new InputException("line " + json.currentTokenLocation().getLineNr() + ": " + cause);
    }

    // Jackson goes on to name its own classes and options.
    private static String brief(String message) {
        return message.split("\n| \\(start marker| \\(bound as|: enable `", 2)[0];
    }
}
