package fathom.engine.host.project;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code [project]} table of a {@code bot.toml}.
 *
 * @param output the build folder, relative to the project
 */
record Manifest(Language language, List<Pattern> include, String output) {
    static final String FILE = "bot.toml";

    enum Language {
        C,
        CPP,
        PYTHON
    }

    private static final int MOST_BYTES = 1 << 20;

    /** Empty if the folder has no such file, or the file no such table. */
    static Optional<Manifest> in(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        String text = "";
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new InputException("it is larger than 1 MiB");
            }
            // Notepad starts a file with a byte order mark.
            text = Files.readString(file).replaceFirst("^\uFEFF", "");
            return parse(text);
        } catch (CharacterCodingException e) {
            throw new InputException(file + ": it is not UTF-8 text, which TOML has to be; save it as UTF-8", e);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            boolean unseen = text.lines().skip(line - 1L).limit(1).anyMatch(words -> !words.matches("\\p{ASCII}*"));
            String hint = unseen ? "; look for a curly quote or a no-break space" : "";
            throw new InputException(
                    file + ": line " + line + " is not valid TOML: " + e.getOriginalMessage() + hint, e);
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    /** A pattern may match the whole relative path or the bare name. */
    boolean includes(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return include.stream()
                .anyMatch(glob ->
                        glob.matcher(path).matches() || glob.matcher(name).matches());
    }

    // By tokens, since starting an ObjectMapper takes longer than most re-runs.
    private static Optional<Manifest> parse(String text) throws IOException {
        Map<String, JsonToken> kinds = new HashMap<>();
        Map<String, String> values = new HashMap<>();
        List<Pattern> include = new ArrayList<>();
        try (JsonParser toml = new TomlFactory().createParser(text)) {
            for (JsonToken token = toml.nextToken(); token != null; token = toml.nextToken()) {
                String key = toml.getParsingContext().pathAsPointer().toString();
                if (token.isScalarValue() && key.matches("/project/include/\\d+")) {
                    include.add(glob(toml.getText()));
                } else if (token.isScalarValue() || token.isStructStart()) {
                    kinds.put(key, token);
                    values.put(key, toml.getText());
                }
            }
        }
        if (kinds.get("/project") != JsonToken.START_OBJECT) {
            return Optional.empty();
        }
        Language language = language(values.get("/project/language"));
        if (kinds.get("/project/include") != JsonToken.START_ARRAY) {
            throw new InputException("project.include must be a list of patterns, such as [\"*.py\"]");
        }
        String output = values.getOrDefault("/project/output", ".unswbc-build");
        if (kinds.getOrDefault("/project/output", JsonToken.VALUE_STRING) != JsonToken.VALUE_STRING
                || output.indexOf('\0') >= 0) {
            throw new InputException("project.output must be the name of a folder");
        }
        return Optional.of(new Manifest(language, List.copyOf(include), output));
    }

    private static Language language(@Nullable String name) {
        return switch (name == null ? "" : name.strip().toLowerCase(Locale.ROOT)) {
            case "py", "python" -> Language.PYTHON;
            case "cpp", "c++", "cxx" -> Language.CPP;
            case "c" -> Language.C;
            default ->
                throw new InputException("project.language must be \"python\", \"c++\" or \"c\""
                        + (name == null ? "" : ", not \"" + name + "\""));
        };
    }

    /** As Python's {@code fnmatch} reads it: a star also matches a slash, and nothing is an escape. */
    private static Pattern glob(String glob) {
        StringBuilder regex = new StringBuilder();
        for (int at = 0; at < glob.length(); at++) {
            char c = glob.charAt(at);
            boolean negated = glob.startsWith("[!", at);
            int first = at + (negated ? 2 : 1);
            int close = c == '[' ? glob.indexOf(']', first + 1) : -1;
            if (close >= 0) {
                regex.append(negated ? "(?!" : "(?=")
                        .append(oneOf(glob.substring(first, close)))
                        .append(").");
                at = close;
            } else if (c == '*') {
                regex.append(glob.startsWith("**", at) ? "" : ".*");
            } else {
                regex.append(c == '?' ? "." : literal(c));
            }
        }
        return Pattern.compile(regex.toString(), Pattern.DOTALL);
    }

    private static String oneOf(String members) {
        StringBuilder ranges = new StringBuilder();
        for (int at = 0; at < members.length(); at++) {
            char low = members.charAt(at);
            if (at + 2 < members.length() && members.charAt(at + 1) == '-') {
                at += 2;
            }
            char high = members.charAt(at);
            ranges.append(low > high ? "" : literal(low) + "-" + literal(high));
        }
        return ranges.isEmpty() ? "(?!)" : "[" + ranges + "]";
    }

    private static String literal(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }
}
