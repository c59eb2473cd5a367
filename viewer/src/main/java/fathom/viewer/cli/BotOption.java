package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Players;
import fathom.engine.host.RecordedTraces;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.OwnTeam;
import fathom.viewer.analysis.condition.Teams;
import fathom.viewer.analysis.mind.Explainer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The bot that explains a team. */
final class BotOption {
    @Option(
            names = "--bot",
            paramLabel = "BOT",
            description =
                    "The bot to explain with: builtin[:LEVEL][:WEIGHTS], a Java bot's jar or class folder, or anything that 'unswbc run' takes."
                            + " Default: the traces recorded beside the file, or the built-in level that it names for the team, or else builtin.")
    private @Nullable String bot;

    @Mixin
    private SandboxOption sandbox;

    /** As typed, or null if the option was not given. */
    @Nullable
    String given() {
        return bot == null ? null : sandbox.place(bot);
    }

    boolean isExternal() {
        return bot != null && !(Players.find(bot) instanceof JavaProgram);
    }

    /** The caller closes it. */
    Explainer open(Timeline timeline, Team team) {
        return Explainer.open(team, bot == null ? Explainer.defaultBot(timeline, team) : sandbox.place(bot));
    }

    /** The same, but with no bot given, traces that were recorded beside the file come first. */
    Explainer open(Path file, Timeline timeline, Team team) {
        return bot == null ? recordedOrDefault(file, timeline, team) : open(timeline, team);
    }

    /** This bot for one team and the default for the other. The caller closes it. */
    Teams teams(Path file, Timeline timeline, Team own) {
        return new Teams(team -> team == own ? open(file, timeline, team) : recordedOrDefault(file, timeline, team));
    }

    private static Explainer recordedOrDefault(Path file, Timeline timeline, Team team) {
        return Explainer.open(
                team, RecordedTraces.of(file, timeline, team).orElseGet(() -> Explainer.defaultBot(timeline, team)));
    }

    Team ownTeam(Timeline timeline) {
        return bot == null ? OwnTeam.of(timeline) : OwnTeam.of(timeline, bot);
    }
}
