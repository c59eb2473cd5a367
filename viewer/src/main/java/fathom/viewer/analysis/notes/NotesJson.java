package fathom.viewer.analysis.notes;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Notes as versioned JSON. A class of its own, so that only a game with notes pays for loading Jackson. */
final class NotesJson {
    private static final int VERSION = 1;
    private static final long MOST_BYTES = 16 << 20;
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .withConfigOverride(String.class, text -> text.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL)))
            .build();

    /** @param game its {@link Fingerprint} */
    record Stored(String game, Notes notes) {}

    private NotesJson() {}

    static Stored read(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new InputException(file + ": notes may be at most " + (MOST_BYTES >> 20) + " MiB");
            }
            if (!(JSON.readTree(Files.readAllBytes(file)) instanceof ObjectNode fields)
                    || !fields.path("version").isInt()) {
                throw new InputException(file + ": these are not Fathom's notes");
            }
            int version = fields.remove("version").intValue();
            if (version != VERSION) {
                throw new InputException(
                        file + ": these notes have version " + version + ", and this Fathom reads " + VERSION);
            }
            String game = fields.path("game").asText();
            fields.remove("game");
            return new Stored(game, JSON.treeToValue(fields, Notes.class));
        } catch (JacksonException e) {
            throw new InputException(file + ": the notes are damaged " + place(e), e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    static void write(Path file, Stored stored) {
        ObjectNode fields = JSON.createObjectNode().put("version", VERSION).put("game", stored.game());
        fields.setAll(JSON.<ObjectNode>valueToTree(stored.notes()));
        AtomicFiles.write(
                file, out -> out.write(JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(fields)));
    }

    private static String place(JacksonException failure) {
        if (failure instanceof JsonMappingException mapping
                && !mapping.getPath().isEmpty()) {
            return mapping.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "" + step.getIndex() : step.getFieldName())
                    .collect(Collectors.joining("/", "at ", ""));
        }
        return failure.getLocation() == null || failure.getLocation().getLineNr() < 1
                ? "in their fields"
                : "on line " + failure.getLocation().getLineNr();
    }
}
