package fathom.viewer.ui.common;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What the window remembers: a flat JSON object whose values are lists of strings. A value that cannot be understood
 * reads as its default. It uses Jackson's streaming half, since the other would add a tenth of a second to every start.
 */
public final class Preferences {
    private static final String VERSION = "version";
    private static final int CURRENT_VERSION = 1;
    private static final JsonFactory JSON = new JsonFactory();

    private final Path file;
    private final Map<String, List<String>> values;
    private final Map<String, List<String>> changed = new TreeMap<>();

    public Preferences(Path file) {
        this.file = file;
        values = read(file);
    }

    /** The user's own, in {@code FATHOM_HOME} or else where the system keeps settings. */
    public static Preferences ofUser() {
        return new Preferences(Home.folder().resolve("settings.json"));
    }

    public List<String> list(String key) {
        return values.getOrDefault(key, List.of());
    }

    public String text(String key, String fallback) {
        return list(key).isEmpty() ? fallback : list(key).get(0);
    }

    public boolean flag(String key, boolean fallback) {
        return Boolean.parseBoolean(text(key, Boolean.toString(fallback)));
    }

    public double number(String key, double fallback, double least, double most) {
        try {
            double number = Double.parseDouble(text(key, Double.toString(fallback)));
            return number >= least && number <= most ? number : fallback;
        } catch (NumberFormatException e) {
            return fallback;
        }
    }

    public <E extends Enum<E>> Set<E> choices(String key, Class<E> type, Set<E> fallback) {
        return !values.containsKey(key)
                ? fallback
                : Arrays.stream(type.getEnumConstants())
                        .filter(choice -> list(key).contains(choice.toString()))
                        .collect(Collectors.toUnmodifiableSet());
    }

    public void put(String key, Object value) {
        putAll(key, List.of(value));
    }

    public void putAll(String key, Collection<?> items) {
        List<String> texts = items.stream().map(Object::toString).toList();
        values.put(key, texts);
        changed.put(key, texts);
    }

    /** Writes only what this window changed over what the file now holds, so two windows keep each other's choices. */
    public void save() {
        if (changed.isEmpty()) {
            return;
        }
        Map<String, List<String>> merged = read(file);
        merged.putAll(changed);
        AtomicFiles.write(file, out -> {
            try (JsonGenerator json = JSON.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
                json.useDefaultPrettyPrinter().writeStartObject();
                json.writeNumberField(VERSION, CURRENT_VERSION);
                for (Map.Entry<String, List<String>> entry : merged.entrySet()) {
                    json.writeFieldName(entry.getKey());
                    json.writeArray(
                            entry.getValue().toArray(String[]::new),
                            0,
                            entry.getValue().size());
                }
                json.writeEndObject();
            }
        });
        changed.clear();
    }

    private static Map<String, List<String>> read(Path file) {
        Map<String, List<String>> found = new TreeMap<>();
        if (!Files.isRegularFile(file)) {
            return found;
        }
        try (JsonParser json = JSON.createParser(file.toFile())) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new JsonParseException(json, "not an object");
            }
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                found.put(key, readValue(json));
            }
        } catch (IOException e) {
            System.err.println("warning: " + file + " is damaged; defaults stand in for what cannot be read");
        }
        found.remove(VERSION);
        return found;
    }

    private static List<String> readValue(JsonParser json) throws IOException {
        List<String> items = new ArrayList<>();
        int depth = 0;
        do {
            JsonToken token = json.nextToken();
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            if (token.isScalarValue()) {
                items.add(json.getText());
            }
        } while (depth > 0);
        return items;
    }
}
