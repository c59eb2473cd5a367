package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.OwnTeam;
import fathom.viewer.analysis.Unknowns;
import fathom.viewer.analysis.mind.BuildDiff;
import fathom.viewer.analysis.mind.Change;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "List the turns on which two builds decide differently.",
            "Both are given one team's turns of a replay. Each difference comes with the terms that moved."
        },
        footer = {"fathom diff game.replay mybot@played mybot", "fathom diff game.replay mybot mybot:food=3 --team B"})
final class DiffCommand implements Callable<Integer> {
    private static final int TERMS_IN_TEXT = 4;

    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Parameters(index = "1", paramLabel = "OLD", description = "A bot.")
    private String old;

    @Parameters(index = "2", paramLabel = "NEW", description = "The bot to compare with it.")
    private String now;

    @Option(names = "--team", paramLabel = "A|B", description = "Whose turns. Default: your own team's.")
    private @Nullable Team team;

    @Option(names = "--sonar", description = "Also list the turns on which only sonar values differ.")
    private boolean sonar;

    @Mixin
    private SandboxOption sandbox;

    @Mixin
    private JsonOption json;

    DiffCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        Team side = team != null ? team : OwnTeam.of(timeline, now, old);
        Unknowns.of(timeline)
                .forEach(caveat -> terminal.warn(replay.file() + ": the bots' input may not be exact: " + caveat));
        BuildDiff diff = BuildDiff.scan(timeline, side, sandbox.place(old), sandbox.place(now), soFar -> {});
        List<Change> listed = new ArrayList<>(diff.changes());
        listed.addAll(sonar ? diff.sonarOnly() : List.of());
        listed.sort(Comparator.comparingInt(Change::turn));
        if (json.isOn()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("team", side);
            fields.put("turns", diff.turns());
            fields.put("sonarOnly", diff.sonarOnly().size());
            fields.put("differences", listed.stream().map(DiffCommand::fields).toList());
            terminal.json(fields);
        } else {
            listed.forEach(this::print);
            terminal.line("team " + side + ": " + diff.summary());
        }
        return Main.OK;
    }

    private void print(Change change) {
        terminal.line("round " + change.round() + " dragon " + change.dragon() + ": "
                + (change.changesAction()
                        ? change.before() + " -> " + change.after()
                        : change.after() + ", with other sonar values"));
        if (change.before().failure() != null) {
            terminal.line("    old " + change.before().failure());
        }
        if (change.after().failure() != null) {
            terminal.line("    new " + change.after().failure());
        }
        change.moved().stream().limit(TERMS_IN_TEXT).forEach(moved -> terminal.line("    " + moved));
    }

    private static Map<String, @Nullable Object> fields(Change change) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("round", change.round());
        fields.put("dragon", change.dragon());
        fields.put("old", change.before().play().action().toString());
        fields.put("new", change.after().play().action().toString());
        fields.put("oldFailure", change.before().failure());
        fields.put("newFailure", change.after().failure());
        fields.put("sonarDiffers", change.changesSonar());
        fields.put("moved", change.moved().stream().map(DiffCommand::fields).toList());
        return fields;
    }

    private static Map<String, String> fields(Change.Moved moved) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("action", moved.action().toString());
        fields.put("term", moved.term());
        fields.put("old", moved.before());
        fields.put("new", moved.after());
        return fields;
    }
}
