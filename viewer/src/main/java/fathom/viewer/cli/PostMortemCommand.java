package fathom.viewer.cli;

import fathom.engine.api.Action;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventFields;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.postmortem.Awareness;
import fathom.viewer.analysis.postmortem.Cause;
import fathom.viewer.analysis.postmortem.Escape;
import fathom.viewer.analysis.postmortem.PostMortem;
import fathom.viewer.analysis.postmortem.PostMortemText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Print how a dragon really died, and its last escape.",
            "An escape lands where no enemy can strike, and keeps doing so until five rounds after the death."
        },
        footer = {
            "fathom postmortem game.replay --dragon 0",
            "fathom postmortem game.replay --dragon 7 --bot mybot.jar --json"
        })
final class PostMortemCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Option(names = "--dragon", required = true, paramLabel = "ID", description = "The dragon that died.")
    private int dragon;

    @Option(names = "--deep", description = "Search further back and much harder, which can take a minute.")
    private boolean deep;

    @Mixin
    private BotOption bot;

    @Mixin
    private JsonOption json;

    PostMortemCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        PostMortem found = replay.ask(
                () -> PostMortem.of(timeline, dragon, deep ? PostMortem.Depth.DEEP : PostMortem.Depth.USUAL));
        Optional<Awareness> awareness;
        try (Explainer explainer =
                bot.open(replay.file(), timeline, timeline.life(dragon).team())) {
            awareness = replay.ask(() -> Awareness.of(timeline, found.cause(), explainer));
        }
        if (json.isOn()) {
            terminal.json(fields(timeline, found, awareness));
        } else {
            print(timeline, found, awareness);
        }
        found.caveats().forEach(caveat -> terminal.warn(replay.file() + ": " + caveat));
        return Main.OK;
    }

    private void print(Timeline timeline, PostMortem found, Optional<Awareness> awareness) {
        terminal.line(found.cause().sentence());
        Optional.ofNullable(found.surprise()).ifPresent(terminal::line);
        awareness.ifPresent(
                known -> terminal.line(known.sentence() + " (" + known.label().word() + ", " + known.bot() + ")"));
        terminal.line("");
        terminal.line(PostMortemText.escape(timeline, found));
        if (found.lastEscape() != null) {
            terminal.line("  " + PostMortemText.line(found.lastEscape()));
        }
        PostMortemText.delay(timeline, found).ifPresent(terminal::line);
        PostMortemText.reach(timeline, found).ifPresent(terminal::line);
    }

    static Map<String, Object> fields(Cause cause) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("dragon", cause.dragon());
        fields.put("round", cause.round());
        fields.put("killer", cause.killer() == Board.NOBODY ? null : cause.killer());
        fields.put("cause", cause.kind().words());
        fields.put("culprits", cause.culprits());
        fields.put("sentence", cause.sentence());
        return fields;
    }

    private static Map<String, Object> fields(Timeline timeline, PostMortem found, Optional<Awareness> awareness) {
        Map<String, Object> fields = fields(found.cause());
        fields.put(
                "reason",
                EventFields.word(timeline.events()
                        .deathReason(timeline.life(found.cause().dragon()).death())));
        fields.put("surprise", found.surprise());
        fields.put("lastEscape", fields(found.lastEscape()));
        fields.put("delay", fields(found.delay()));
        fields.put("searched", found.searched());
        fields.put("undecided", found.undecided());
        fields.put("threat", awareness.map(PostMortemCommand::fields).orElse(null));
        fields.put("caveats", found.caveats());
        return fields;
    }

    private static @Nullable Map<String, Object> fields(@Nullable Escape escape) {
        if (escape == null) {
            return null;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("round", escape.round());
        fields.put("action", escape.action().toString());
        fields.put("line", escape.line().stream().map(Action::toString).toList());
        fields.put("endsTrapped", escape.endsTrapped());
        return fields;
    }

    private static Map<String, Object> fields(Awareness awareness) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("dragon", awareness.threat());
        fields.put("was", awareness.kind().words());
        fields.put("sentence", awareness.sentence());
        fields.put("bot", awareness.bot());
        fields.put("status", awareness.label().word());
        return fields;
    }
}
