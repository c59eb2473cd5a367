package fathom.viewer.analysis.mind;

import fathom.engine.api.Team;
import fathom.engine.host.Builds;
import fathom.engine.host.ExternalProgram;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.engine.io.Cancel;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Looks among a bot's kept builds for the one that played a game. */
public final class KeptBuilds {
    private KeptBuilds() {}

    /** The names of the builds worth trying, newest first, to be run in the same place as the bot. */
    public static List<String> of(String bot) {
        Program program = Players.find(bot);
        String plain = program instanceof ExternalProgram external ? external.plainName() : bot;
        String place = bot.substring(plain.length());
        return !program.followsFiles()
                ? List.of()
                : Builds.ofUser().others(plain).stream()
                        .map(build -> build.name() + place)
                        .toList();
    }

    /**
     * The first that repeats a dragon's life up to this turn. One that no longer builds or loads is passed over.
     *
     * @param progress is given each name as it is tried
     */
    public static Optional<String> matching(Timeline timeline, int turn, String bot, Consumer<String> progress) {
        Team team = timeline.life(timeline.turnDragon(turn)).team();
        for (String build : of(bot)) {
            progress.accept(build);
            try (Explainer explainer = Explainer.open(team, build)) {
                if (explainer.matches(timeline, turn)) {
                    return Optional.of(build);
                }
            } catch (InputException e) {
                Cancel.check();
            }
        }
        return Optional.empty();
    }
}
