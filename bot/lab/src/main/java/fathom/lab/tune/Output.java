package fathom.lab.tune;

import fathom.engine.arena.ArenaPlan;
import fathom.engine.host.Players;
import fathom.engine.host.WeightsFile;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Where a tuning's weights go. The results folder keeps a copy of each, by which a file is known to be this tuning's own and
 * unedited, and so safe to replace.
 */
record Output(Path file, Path results) {
    private static final String COPY = "weights-after-";

    /** Is asked before hours of games, so that nothing is refused only then. */
    void check(List<String> bots, boolean force) {
        for (String name : bots) {
            for (Path part : Players.find(name).files()) {
                for (Path written : List.of(file, results)) {
                    ArenaPlan.require(
                            !real(written).startsWith(real(part)),
                            written + ": writing it would change " + name
                                    + ", which plays in this tuning; choose another place");
                }
            }
        }
        ArenaPlan.require(!real(results).startsWith(real(file)), file + ": --results needs a folder there");
        if (Files.exists(file)) {
            ArenaPlan.require(Files.isRegularFile(file), file + ": not a plain file, so it cannot be replaced");
            ArenaPlan.require(
                    force || isOwn(), file + ": it exists already; name another file with -o, or add --force");
        }
    }

    /** @param games of the search that found them */
    void write(Map<String, Double> weights, int games) {
        WeightsFile.write(weights, results.resolve(COPY + games + ".json"));
        WeightsFile.write(weights, file);
    }

    private boolean isOwn() {
        if (!Files.isDirectory(results)) {
            return false;
        }
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(results, COPY + "*.json")) {
            for (Path copy : copies) {
                if (Files.mismatch(copy, file) < 0) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static Path real(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }
}
