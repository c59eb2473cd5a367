package fathom.viewer.cli;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.RecordedReply;
import fathom.viewer.analysis.fork.Contrast;
import fathom.viewer.analysis.fork.Director;
import fathom.viewer.analysis.fork.Fork;
import fathom.viewer.analysis.fork.StandIn;
import fathom.viewer.analysis.notes.Notes;
import fathom.viewer.analysis.notes.NotesFile;
import fathom.viewer.analysis.notes.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        description = {
            "Change one turn of a game, and let both teams play on.",
            "The fork is an ordinary replay. Its parent, overrides and stand-ins go in a notes file beside it."
        },
        footer = {
            "fathom fork game.replay --round 120 --dragon 0 --play 'MOVE NE' -o fork.replay",
            "fathom fork game.replay --round 120 --dragon 0 --bots ./mybot,stand-in -o fork.replay"
        })
final class ForkCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private TurnOptions turn;

    @Option(
            names = "--play",
            paramLabel = "ACTION",
            converter = WhyCommand.ActionReader.class,
            description = "What the dragon plays, with the turn's own sonars: 'MOVE NE', 'SPLIT 2' or 'SUICIDE'."
                    + " Give it again for each of its next turns.")
    private List<Action> line = new ArrayList<>();

    @Option(
            names = "--bots",
            paramLabel = "A,B",
            description = "Who plays on. A 'stand-in' repeats the record until a dragon's view differs, and then is"
                    + " builtin:fast. Default, or if a name is left out: the built-in level that the file names, or"
                    + " else a stand-in.")
    private String bots = ",";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The new replay.")
    private Path output;

    @Option(names = "--force", description = "Replace that file if it exists, unless it is the game being forked.")
    private boolean force;

    @Mixin
    private SandboxOption sandbox;

    @Mixin
    private JsonOption json;

    @Spec
    private CommandSpec spec;

    ForkCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String[] names = bots.split(",", -1);
        if (names.length != 2) {
            throw new ParameterException(spec.commandLine(), "--bots takes two names with a comma between: A,B");
        }
        Timeline parent = replay.open(terminal);
        checkOutput();
        int at = replay.ask(() -> turn.in(parent));
        Fork fork = new Fork(parent, at, line, bot(names[0], parent, Team.A), bot(names[1], parent, Team.B));
        Origin origin = fork.origin().between(replay.file(), output);
        List<RecordedReply> past = replay.ask(fork::past);
        Timeline played;
        try (Director director = fork.open(past, Players::open, done -> {})) {
            director.playOut();
            played = director.match().timeline();
        }
        NotesFile.save(output, played, Notes.NONE.from(origin));
        warnOfProblems(played, at, terminal);
        report(fork, origin, played);
        return Main.OK;
    }

    private void report(Fork fork, Origin origin, Timeline played) {
        if (json.isOn()) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("file", output.toString());
            fields.put("fork", origin);
            fields.put("bots", List.of(fork.botA(), fork.botB()));
            fields.put("winner", played.result().winner());
            fields.put("rounds", played.rounds());
            fields.put("parentWinner", fork.parent().result().winner());
            terminal.json(fields);
            return;
        }
        terminal.line(output + " is " + origin.describe());
        print(Contrast.of(fork.parent(), played, fork.dragon(), fork.round()), terminal);
    }

    static void warnOfProblems(Timeline played, int at, Terminal terminal) {
        played.notices().stream()
                .filter(notice -> notice.isProblem() && notice.moment() > played.turnStart(at))
                .forEach(notice -> terminal.warn("round " + played.roundAt(notice.moment()) + ": dragon "
                        + notice.dragon() + " " + notice.text()));
    }

    static void print(List<Contrast.Row> rows, Terminal terminal) {
        for (Contrast.Row row : rows) {
            terminal.line(
                    row.name() + ": " + row.fork() + (row.isSame() ? ", as before" : " (was: " + row.parent() + ")"));
        }
    }

    private String bot(String typed, Timeline parent, Team team) {
        String name = typed.isBlank() ? Fork.defaultBot(parent, team) : typed.strip();
        return StandIn.isNamed(name) ? name : sandbox.place(name);
    }

    private void checkOutput() {
        try {
            if ((Files.exists(output) && Files.isSameFile(output, replay.file()))
                    || NotesFile.beside(output.toAbsolutePath().normalize())
                            .equals(NotesFile.beside(
                                    replay.file().toAbsolutePath().normalize()))) {
                throw new InputException(
                        output + ": that is the name of the game being forked, which is never altered");
            }
            NotesFile.checkName(output);
            if (!force && Files.isRegularFile(output) && Files.size(output) > 0) {
                throw new InputException(output + ": it exists already; choose another name, or add --force");
            }
        } catch (IOException e) {
            throw InputException.of(output, e);
        }
    }
}
