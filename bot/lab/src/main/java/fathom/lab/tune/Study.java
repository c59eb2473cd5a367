package fathom.lab.tune;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.arena.Digests;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import fathom.engine.io.Seeds;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a search needs, beside its games, to be retraced. The games' own files name the bots and maps.
 *
 * @param seed unsigned
 */
record Study(int version, String seed, int shards, double rate, Objective objective, List<Dial> weights) {
    static final int VERSION = 1;
    static final String FILE = "tuning.json";

    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

    Study {
        Seeds.parse(seed);
        if (shards < 1 || shards > TunePlan.MOST_SHARDS) {
            throw new InputException("the number of shards must be from 1 to " + TunePlan.MOST_SHARDS);
        }
        weights = List.copyOf(weights);
    }

    /** Empty if there is no such file. */
    static Optional<Study> read(Path file) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            JsonNode root = JSON.readTree(in);
            if (root.path("version").asInt() != VERSION) {
                throw new InputException(file + ": not a tuning of version " + VERSION + ", which this Fathom reads");
            }
            return Optional.of(JSON.treeToValue(root, Study.class));
        } catch (JsonProcessingException e) {
            throw new InputException(file + ": it is damaged, so this tuning cannot go on", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    void write(Path file) {
        AtomicFiles.write(file, out -> {
            out.write(JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this));
            out.write('\n');
        });
    }

    /** How another differs from this one, as in "it holds a tuning with ...". */
    Optional<String> difference(Study other) {
        if (!seed.equals(other.seed)) {
            return Optional.of("--seed " + other.seed);
        }
        if (shards != other.shards) {
            return Optional.of(other.shards == 1 ? "no shards" : other.shards + " shards");
        }
        if (!weights.equals(other.weights)) {
            return Optional.of("other weights, steps or starting values");
        }
        return equals(other) ? Optional.empty() : Optional.of("another --rate or --mix");
    }

    /** Each use has a seed of its own, so that none meets the maps of another, or of an arena with this seed. */
    long seedOf(String use) {
        return Digests.seed(seed + " " + use);
    }

    /** Eight hex digits that tell this study's games from another's. */
    String tag() {
        return Digests.of(JSON.valueToTree(this).toString()).substring(0, 8);
    }
}
