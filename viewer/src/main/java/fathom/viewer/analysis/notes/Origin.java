package fathom.viewer.analysis.notes;

import fathom.engine.api.Team;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Where a fork left its parent.
 *
 * @param parent its file, from the fork's own folder; empty if it had not been saved
 * @param change what was changed, in a few words
 * @param standIns the teams whose own bots were not to hand
 */
public record Origin(String parent, int round, int dragon, String change, List<Team> standIns) {
    public Origin {
        standIns = List.copyOf(standIns);
    }

    /** The path is relative where it can be, so that a folder of games can be moved. */
    public Origin between(Path parentFile, Path forkFile) {
        Path target = parentFile.toAbsolutePath().normalize();
        Path folder = forkFile.toAbsolutePath().normalize().resolveSibling("");
        boolean related = Objects.equals(target.getRoot(), folder.getRoot());
        String path = (related ? folder.relativize(target) : target).toString();
        return new Origin(path.replace(File.separatorChar, '/'), round, dragon, change, standIns);
    }

    public Optional<Path> parentOf(Path forkFile) {
        try {
            return parent.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            forkFile.toAbsolutePath().resolveSibling(parent).normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    public String label() {
        return "round " + round + ": " + change;
    }

    public String standInNames() {
        return standIns.stream().map(Team::name).collect(Collectors.joining(" and "));
    }

    /** In a sentence, without its full stop. */
    public String describe() {
        String teams = standInNames();
        return "a fork" + (parent.isEmpty() ? "" : " of " + parent) + " at " + label()
                + (teams.isEmpty() ? "" : "; a stand-in plays " + teams);
    }
}
