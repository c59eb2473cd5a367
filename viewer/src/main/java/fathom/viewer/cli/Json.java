package fathom.viewer.cli;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;

/** A class of its own, so that only {@code --json} pays for loading Jackson. */
final class Json {
    private Json() {}

    static void write(Object value, OutputStream out) throws IOException {
        JsonMapper.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                // JSON allows raw control codes above ASCII, and a terminal would obey them.
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build()
                .writeValue(out, value);
    }
}
