package fathom.engine.arena;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Results as JSON Lines: a line for the run, then one for each game, in any order. Reading gathers them. */
public final class ResultLines {
    public static final int VERSION = 1;

    private static final int LONGEST_LINE = 4 << 20;
    private static final String LINE_START = "{\"version\":";
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            // Many tools that read JSON would round a 64-bit number.
            .withConfigOverride(
                    long.class, seeds -> seeds.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.STRING)))
            .build();

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Line(
            int version, @Nullable Run run, @Nullable GameRecord game) {}

    private final Map<Integer, GameRecord> games = new TreeMap<>();
    private @Nullable Run run;

    ResultLines() {}

    /** Gathers the shards of one run. A game that is in several counts once. */
    public static ArenaReport merge(List<Path> files) {
        ResultLines lines = new ResultLines();
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                lines.read(in, file);
            } catch (IOException e) {
                throw InputException.of(file, e);
            }
        }
        return lines.report().orElseThrow(() -> new InputException(files.get(0) + ": it holds no results"));
    }

    public static void write(ArenaReport report, Path file) {
        AtomicFiles.write(file, out -> {
            out.write(line(report.run()));
            for (GameRecord game : report.games()) {
                out.write(line(game));
            }
        });
    }

    static byte[] line(Run run) {
        return line(new Line(VERSION, run, null));
    }

    static byte[] line(GameRecord game) {
        return line(new Line(VERSION, null, game));
    }

    Optional<ArenaReport> report() {
        return Optional.ofNullable(run).map(known -> new ArenaReport(known, List.copyOf(games.values())));
    }

    /** Returns how many bytes are sound, which is all but a last line that a killed run left unfinished. */
    long read(InputStream raw, Path file) throws IOException {
        InputStream in = new BufferedInputStream(raw);
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        long sound = 0;
        int next = 0;
        for (int number = 1; next >= 0; number++) {
            line.reset();
            for (next = in.read(); next >= 0 && next != '\n' && line.size() < LONGEST_LINE; next = in.read()) {
                line.write(next);
            }
            try {
                add(JSON.readTree(line.toByteArray()));
                sound += line.size() + (next < 0 ? 0 : 1);
            } catch (IOException e) {
                String text = line.toString(StandardCharsets.US_ASCII);
                if (next >= 0 || !(text.startsWith(LINE_START) || LINE_START.startsWith(text))) {
                    throw new InputException(file + ": line " + number + " is not an arena's result", e);
                }
            } catch (InputException e) {
                throw e.in(file + ": line " + number);
            }
        }
        return sound;
    }

    private void add(JsonNode line) {
        if (line.isMissingNode()) {
            return;
        }
        if (line.path("version").asInt() > VERSION) {
            throw new InputException(
                    "results of version " + line.path("version").asInt() + " need a newer Fathom");
        }
        try {
            if (line.path("version").asInt() == VERSION && line.path("run").isObject()) {
                add(JSON.treeToValue(line.get("run"), Run.class));
                return;
            }
            if (line.path("version").asInt() == VERSION && line.path("game").isObject()) {
                add(JSON.treeToValue(line.get("game"), GameRecord.class));
                return;
            }
        } catch (JsonProcessingException e) {
            throw new InputException("a field is missing or damaged", e);
        }
        throw new InputException("not an arena's result");
    }

    private void add(Run another) {
        ArenaPlan.require(another.bots().size() >= 2, "a run needs at least two bots");
        Optional<String> difference = run == null ? Optional.empty() : run.difference(another);
        if (difference.isPresent()) {
            throw new InputException("these are results of " + difference.get() + ", so they cannot be merged");
        }
        run = run == null ? another : run;
    }

    private void add(GameRecord game) {
        Fixture fixture = run == null || game.number() < 0 ? null : run.fixture(game.number());
        ArenaPlan.require(
                fixture != null
                        && fixture.botA() == game.a().bot()
                        && fixture.botB() == game.b().bot()
                        && Long.toUnsignedString(fixture.seed()).equals(game.seed()),
                "this game belongs to no run named before it");
        games.putIfAbsent(game.number(), game);
    }

    private static byte[] line(Line line) {
        try {
            return (JSON.writeValueAsString(line) + "\n").getBytes(StandardCharsets.UTF_8);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
