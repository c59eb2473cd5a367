package fathom.viewer.analysis;

import fathom.engine.api.Team;
import fathom.engine.timeline.Header;
import java.util.List;
import java.util.Optional;

/** Which team of a game is the user's. Names in the file are only compared, never opened. */
public final class OwnTeam {
    private OwnTeam() {}

    /** The team whose name a download kept, or else the only one named like one of the user's bots, or else A. */
    public static Team of(Header header, String... bots) {
        return kept(header).or(() -> named(header, bots)).orElse(Team.A);
    }

    /** A ladder download keeps only its owner's name. */
    public static Optional<Team> kept(Header header) {
        return only(
                Team.BOTH.stream().filter(team -> !header.bot(team).isEmpty()).toList());
    }

    public static Optional<Team> named(Header header, String... bots) {
        for (String bot : bots) {
            Optional<Team> exactly = only(Team.BOTH.stream()
                    .filter(team -> header.bot(team).equals(bot))
                    .toList());
            Optional<Team> found = exactly.or(() -> only(Team.BOTH.stream()
                    .filter(team -> stem(header.bot(team)).equals(stem(bot)))
                    .toList()));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Without its folders, its build and its options. */
    private static String stem(String bot) {
        String path = bot.split("@|(?<=..):|(?<=^\\.):", 2)[0].replace('\\', '/');
        path = path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static Optional<Team> only(List<Team> teams) {
        return teams.size() == 1 ? Optional.of(teams.get(0)) : Optional.empty();
    }
}
