package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The bot that explains a team. */
final class BotOption {
    @Option(
            names = "--bot",
            paramLabel = "BOT",
            description = "The bot to explain with: builtin[:LEVEL][:WEIGHTS], or a Java bot's jar or class folder."
                    + " Default: the built-in level that the file names for the team, or else builtin.")
    private @Nullable String bot;

    /** As typed, or null if the option was not given. */
    @Nullable
    String given() {
        return bot;
    }

    /** The caller closes it. */
    Explainer open(Timeline timeline, Team team) {
        return Explainer.open(team, bot == null ? Explainer.defaultBot(timeline, team) : bot);
    }

    /** This bot for one team and the default for the other. The caller closes it. */
    Teams teams(Timeline timeline, Team own) {
        return new Teams(team ->
                team == own ? open(timeline, team) : Explainer.open(team, Explainer.defaultBot(timeline, team)));
    }

    // A ladder download keeps only its owner's name.
    static Team ownTeam(Timeline timeline) {
        return timeline.header().botA().isEmpty() && !timeline.header().botB().isEmpty() ? Team.B : Team.A;
    }
}
