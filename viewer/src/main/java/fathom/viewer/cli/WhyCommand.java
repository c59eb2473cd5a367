package fathom.viewer.cli;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.host.Jdwp;
import fathom.engine.io.InputException;
import fathom.engine.protocol.ActionText;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.edit.RunAgain;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Grading;
import fathom.viewer.analysis.mind.KeptBuilds;
import fathom.viewer.analysis.mind.Mailbox;
import fathom.viewer.analysis.mind.WhyNot;
import fathom.viewer.analysis.mind.WorldModel;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        description = {
            "Explain one dragon's decision, by running its bot again.",
            "The answer is verified if every turn of that dragon so far repeats the record, and otherwise advice."
        },
        footer = {
            "fathom why game.replay --round 120 --dragon 0",
            "fathom why game.replay --round 120 --dragon 7 --bot mybot.jar --instead 'MOVE NE'"
        })
final class WhyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private TurnOptions turn;

    @Mixin
    private BotOption bot;

    @Option(
            names = "--instead",
            paramLabel = "ACTION",
            converter = ActionReader.class,
            description = "Also say why it did not play this: 'MOVE NE', 'SPLIT 2' or 'SUICIDE'.")
    private @Nullable Action instead;

    @Option(names = "--find-build", description = "If the bot does not match, use a kept build of it that does.")
    private boolean findBuild;

    @Mixin
    private JsonOption json;

    @Mixin
    private JdwpOption jdwp;

    WhyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        int at = replay.ask(() -> Explainer.played(timeline, turn.in(timeline)));
        try (Explainer explainer = explainer(timeline, at)) {
            Explanation explanation = Patience.during(
                    terminal,
                    () -> explainer.pass(timeline.turnDragon(at)).activity(),
                    () -> explainer.verify(timeline, at));
            try (Jdwp debugger = jdwp.await(terminal, explainer.bot())) {
                if (debugger != null) {
                    RunAgain.under(debugger, timeline, at, explainer.bot());
                }
            }
            for (String caveat : explanation.caveats()) {
                terminal.warn(replay.file() + ": the bot's input may not be exact: " + caveat);
            }
            Why why = new Why(
                    timeline,
                    explanation,
                    explainer.worldModel(timeline, explanation),
                    Mailbox.of(timeline, explanation),
                    explainer.grading(timeline, explanation).orElse(null),
                    instead == null ? null : WhyNot.of(timeline, explanation, instead));
            if (json.isOn()) {
                terminal.json(WhyJson.of(why));
            } else {
                new WhyText(why, terminal).print();
            }
            if (explanation.firstMismatch() != null
                    && !findBuild
                    && !KeptBuilds.of(explainer.bot()).isEmpty()) {
                terminal.note("other builds of this bot are kept; --find-build looks for one that matches");
            }
        }
        return Main.OK;
    }

    private Explainer explainer(Timeline timeline, int at) {
        Team team = timeline.life(timeline.turnDragon(at)).team();
        Explainer named = bot.open(replay.file(), timeline, team);
        if (!findBuild || named.matches(timeline, at)) {
            return named;
        }
        Optional<String> kept =
                KeptBuilds.matching(timeline, at, named.bot(), build -> terminal.note("trying " + build));
        if (kept.isEmpty()) {
            terminal.warn("no kept build of " + named.bot() + " matches");
            return named;
        }
        named.close();
        return Explainer.open(team, kept.get());
    }

    /** All that the command says, as text or as JSON. */
    record Why(
            Timeline timeline,
            Explanation explanation,
            WorldModel world,
            Mailbox mail,
            @Nullable Grading grading,
            @Nullable WhyNot instead) {}

    static final class ActionReader implements ITypeConverter<Action> {
        @Override
        public Action convert(String text) {
            try {
                return ActionText.parse(text);
            } catch (InputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
