package fathom.viewer.cli;

import fathom.engine.host.Build;
import fathom.engine.host.Builds;
import fathom.engine.io.Table;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "List the builds of your bots that Fathom has run and kept.",
            "Each name can be used wherever a bot is named. So can BOT@played, the last build to play a game, and"
                    + " BOT@previous, the last one used that differs from the bot's files."
        },
        footer = {"fathom builds mybot", "fathom run lagoon mybot mybot@previous"})
final class BuildsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "BOT", description = "Only this bot's builds.")
    private @Nullable String bot;

    @Mixin
    private JsonOption json;

    BuildsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Build> builds =
                bot == null ? Builds.ofUser().all() : Builds.ofUser().of(bot);
        if (json.isOn()) {
            terminal.json(
                    Map.of("builds", builds.stream().map(BuildsCommand::fields).toList()));
        } else if (builds.isEmpty()) {
            terminal.note("no build is kept yet" + (bot == null ? "" : " of " + bot));
        } else {
            Table table = new Table("build", "first run", "last played", "from");
            builds.forEach(build -> table.row(build.name(), time(build.kept()), time(build.played()), build.origin()));
            table.print(terminal::line);
        }
        return Main.OK;
    }

    private static Map<String, @Nullable Object> fields(Build build) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("name", build.name());
        fields.put("origin", build.origin().toString());
        fields.put("kept", build.kept().toString());
        fields.put("played", build.played() == null ? null : build.played().toString());
        fields.put("bytes", build.bytes());
        return fields;
    }

    private static String time(@Nullable Instant time) {
        return time == null
                ? "never"
                : DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").format(time.atZone(ZoneId.systemDefault()));
    }
}
