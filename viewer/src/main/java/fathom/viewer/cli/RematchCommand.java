package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.OwnTeam;
import fathom.viewer.analysis.RecordedReply;
import fathom.viewer.analysis.fork.Contrast;
import fathom.viewer.analysis.fork.Director;
import fathom.viewer.analysis.fork.Fork;
import fathom.viewer.analysis.fork.StandIn;
import fathom.viewer.analysis.notes.Notes;
import fathom.viewer.analysis.notes.NotesFile;
import java.nio.file.Files;
import java.nio.file.Path;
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
            "Play a game's map, seed and side again with another build.",
            "It saves the new game, and compares its outcome with the old one's."
        },
        footer = {"fathom rematch lost.replay mybot", "fathom rematch lost.replay mybot --against builtin:deep"})
final class RematchCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Parameters(index = "1", paramLabel = "BOT", description = "The bot to play your side.")
    private String bot;

    @Option(
            names = "--against",
            paramLabel = "BOT",
            description = "The opponent. Default: the built-in level that the file names, or else a stand-in, whose"
                    + " dragons repeat the record until they see something else, and then are builtin:fast.")
    private @Nullable String against;

    @Option(names = "--team", paramLabel = "A|B", description = "Your side. Default: your own team's.")
    private @Nullable Team team;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The new replay, which must not exist. Default: beside the old one.")
    private @Nullable Path output;

    @Mixin
    private SandboxOption sandbox;

    @Mixin
    private JsonOption json;

    RematchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline old = replay.open(terminal);
        Path file = output != null ? output : unusedName();
        if (Files.exists(file) || old.turns() == 0) {
            throw new InputException(
                    old.turns() == 0 ? replay.file() + ": it has no turns" : file + ": it exists already");
        }
        Team side = team != null ? team : OwnTeam.of(old, bot);
        String opponent = against != null ? against : Fork.defaultBot(old, side.other());
        boolean standIn = StandIn.isNamed(opponent);
        String mine = sandbox.place(bot);
        String theirs = standIn ? opponent : sandbox.place(opponent);
        Fork fork = new Fork(old, 0, List.of(), side == Team.A ? mine : theirs, side == Team.A ? theirs : mine);
        List<RecordedReply> past = replay.ask(fork::past);
        Timeline played;
        try (Director director = fork.open(past, Players::open, done -> {})) {
            director.playOut();
            played = director.match().timeline();
        }
        // A game against a stand-in is no real game, so it is marked as a fork and the library leaves it out.
        NotesFile.save(
                file, played, standIn ? Notes.NONE.from(fork.origin().between(replay.file(), file)) : Notes.NONE);
        ForkCommand.warnOfProblems(played, 0, terminal);
        if (json.isOn()) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("file", file.toString());
            fields.put("team", side);
            fields.put("opponent", opponent);
            fields.put("before", result(old, side));
            fields.put("after", result(played, side));
            fields.put("winner", played.result().winner());
            fields.put("rounds", played.rounds());
            terminal.json(fields);
        } else {
            terminal.line(bot + " as " + side + " against " + opponent + ": " + result(played, side) + " (was: "
                    + result(old, side) + ")");
            ForkCommand.print(Contrast.of(old, played, 0, 0), terminal);
            terminal.line("wrote replay: " + file);
        }
        return Main.OK;
    }

    private static String result(Timeline game, Team side) {
        Team winner = game.result().winner();
        return !game.result().terminated() ? "unfinished" : winner == null ? "draw" : winner == side ? "win" : "loss";
    }

    private Path unusedName() {
        String stem = String.valueOf(replay.file().getFileName()).replaceFirst("(?i)\\.replay(\\..*)?$", "");
        Path file = replay.file().resolveSibling(stem + "-rematch.replay");
        for (int copy = 2; Files.exists(file); copy++) {
            file = replay.file().resolveSibling(stem + "-rematch-" + copy + ".replay");
        }
        return file;
    }
}
