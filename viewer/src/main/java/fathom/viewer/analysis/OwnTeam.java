package fathom.viewer.analysis;

import fathom.engine.api.Team;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Tally;
import fathom.engine.timeline.Timeline;
import java.util.Optional;
import java.util.stream.IntStream;

/** Which team of a game is the user's. Names in the file are only compared, never opened. */
public final class OwnTeam {
    private OwnTeam() {}

    /** The team that a download was made for, or else the only one named like one of the user's bots, or else A. */
    public static Team of(Timeline timeline, String... bots) {
        Optional<Team> found = kept(timeline);
        for (String bot : bots) {
            found = found.or(
                    () -> named(timeline.header().botA(), timeline.header().botB(), bot));
        }
        return found.orElse(Team.A);
    }

    /** A ladder download keeps only its owner's name, CPU points and output. */
    public static Optional<Team> kept(Timeline timeline) {
        Header header = timeline.header();
        if (!header.botA().isEmpty() || !header.botB().isEmpty() || timeline.rounds() == 0) {
            return only(!header.botA().isEmpty(), !header.botB().isEmpty());
        }
        return only(hasPrivateData(timeline, Team.A), hasPrivateData(timeline, Team.B));
    }

    /** The one team, of two with these names, that is a bot's. */
    public static Optional<Team> named(String a, String b, String bot) {
        return only(a.equals(bot), b.equals(bot)).or(() -> only(isLike(a, bot), isLike(b, bot)));
    }

    /** Whether two names are the same but for their folders, builds and options. */
    public static boolean isLike(String name, String bot) {
        return stem(name).equals(stem(bot));
    }

    private static boolean hasPrivateData(Timeline timeline, Team team) {
        return timeline.summary(timeline.rounds() - 1).tally().of(team, Tally.Count.LOGS) > 0
                || IntStream.range(0, timeline.rounds())
                        .anyMatch(round -> timeline.summary(round).points(team) >= 0);
    }

    private static String stem(String bot) {
        String path = bot.split("@|(?<=..):|(?<=^\\.):", 2)[0].replace('\\', '/');
        path = path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static Optional<Team> only(boolean a, boolean b) {
        return a == b ? Optional.empty() : Optional.of(a ? Team.A : Team.B);
    }
}
