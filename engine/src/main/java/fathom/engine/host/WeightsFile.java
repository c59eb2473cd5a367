package fathom.engine.host;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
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

    private WeightsFile() {}

    /** The values by name. Whether a bot has those names is for its {@code Settings} to say. */
    public static Map<String, Double> read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] text = in.readNBytes(MOST_BYTES + 1);
            if (text.length > MOST_BYTES) {
                throw new InputException("larger than the 4 MiB that a weights file may be");
            }
            return weights(new ObjectMapper()
                    .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION, JsonParser.Feature.ALLOW_COMMENTS)
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text));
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

    private static Map<String, Double> weights(JsonNode root) {
        if (!root.isObject()) {
            throw new InputException("not a weights file, which looks like {\"name\": 1.5}");
        }
        JsonNode version = root.path("version");
        if (!version.isMissingNode() && version.asDouble() != VERSION) {
            throw new InputException("a weights file of version " + version + "; this Fathom reads version " + VERSION);
        }
        Map<String, Double> weights = new TreeMap<>();
        for (Map.Entry<String, JsonNode> entry : root.properties()) {
            if (entry.getKey().equals("weights") && entry.getValue().isObject()) {
                entry.getValue().properties().forEach(inner -> add(inner, weights));
            } else if (!entry.getKey().equals("version")) {
                add(entry, weights);
            }
        }
        return weights;
    }

    private static void add(Map.Entry<String, JsonNode> entry, Map<String, Double> weights) {
        if (!entry.getValue().isNumber()) {
            throw new InputException("weight '" + entry.getKey() + "' must be a number");
        }
        if (weights.put(entry.getKey(), entry.getValue().doubleValue()) != null) {
            throw new InputException("weight '" + entry.getKey() + "' is set twice");
        }
    }

    // Jackson goes on to name its own classes and options.
    private static String brief(String message) {
        return message.split("\n| \\(start marker| \\(bound as|: enable `| found after value", 2)[0];
    }
}
