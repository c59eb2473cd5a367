package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.host.ExternalProgram;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Match;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.engine.host.RecordedTraces;
import fathom.engine.host.ReplayNames;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {"Play one game and write its replay.", "The flags and result lines are those of 'unswbc run'."},
        footer = {"fathom run lagoon builtin ./mybot", "fathom run my.map builtin:fast old.jar --seed 42 -o game.replay"
        })
final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "MAP", description = "A map file, or a map's name.")
    private String mapName;

    @Parameters(
            index = "1",
            paramLabel = "A",
            description = "Team A: builtin[:LEVEL[:WEIGHTS]], a jar, or anything that 'unswbc run' takes.")
    private String botA;

    @Parameters(index = "2", paramLabel = "B", description = "Team B, likewise.")
    private String botB;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = SeedReader.class,
            description = "Seeds the pearls. Default: random.")
    private @Nullable Long seed;

    @Option(
            names = {"-o", "--output", "--replay"},
            paramLabel = "PATH",
            description = "The replay, or its folder if PATH is one or has no extension. Default: replays.")
    private @Nullable Path output;

    @Option(names = "--no-replay", description = "Write no replay.")
    private boolean noReplay;

    @Option(names = "--no-logs", description = "Keep LOG lines out of the replay.")
    private boolean noLogs;

    @Option(names = "--no-indicator", description = "Keep INDICATOR text out.")
    private boolean noIndicator;

    @Option(names = "--no-draw", description = "Keep DOT and LINE out.")
    private boolean noDraw;

    @Option(names = "--no-debug", description = "Keep all three out, and complaints about unreadable lines.")
    private boolean noDebug;

    @Option(
            names = {"-v", "--verbose"},
            description = "Print every round, and each turn's stdout and stderr.")
    private boolean verbose;

    @Option(
            names = "--record",
            description =
                    "Keep what C, C++ and Python bots say and trace in a file beside the replay, for bots that do not repeat.")
    private boolean record;

    @Mixin
    private SandboxOption sandbox;

    @Mixin
    private JdwpOption jdwp;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (noReplay && (output != null || record)) {
            throw new InputException("--no-replay cannot be used with " + (record ? "--record" : "--output"));
        }
        GameMap map = Maps.load(mapName, terminal::warn);
        Program a = Players.find(sandbox.place(botA));
        Program b = Players.find(sandbox.place(botB));
        if (record && !(a instanceof ExternalProgram || b instanceof ExternalProgram)) {
            throw new InputException("--record is for C, C++ and Python bots; a Java bot's turns are decided again");
        }
        RecordedTraces.Writer traces = record ? new RecordedTraces.Writer() : null;
        Path place = output == null ? Path.of("replays") : output;
        if (!noReplay) {
            prepareFolder(isFolder(place) ? place : place.toAbsolutePath().resolveSibling(""));
        }
        jdwp.await(terminal, botA, botB);
        Replay replay = play(map, a, b, traces);
        if (noReplay) {
            terminal.line("skipped writing replay");
        } else {
            Path file = isFolder(place) ? unusedFileIn(place) : place;
            ReplayWriter.write(replay, file);
            terminal.line("wrote replay: " + file);
            if (traces != null) {
                traces.finish(replay, RecordedTraces.beside(file));
                terminal.line("wrote traces: " + RecordedTraces.beside(file));
            }
        }
        return Main.OK;
    }

    private Replay play(GameMap map, Program a, Program b, RecordedTraces.@Nullable Writer traces) {
        long chosen = seed == null ? ThreadLocalRandom.current().nextLong() : seed;
        boolean judged = a.isSandboxed() || b.isSandboxed();
        DebugSwitches switches =
                noDebug ? DebugSwitches.NONE : new DebugSwitches(!noLogs, !noIndicator, !noDraw, true, judged);
        try (Player first = open(a, Team.A, traces);
                Player second = open(b, Team.B, traces);
                Match match = new Match(map, chosen, first, second, switches)) {
            terminal.line("loaded " + a.kind() + " vs " + b.kind() + (judged ? " in the judge's sandbox" : ""));
            Stream.of(a, b)
                    .filter(bot -> sandbox.isAsked() && bot instanceof JavaProgram)
                    .map(Program::name)
                    .distinct()
                    .forEach(
                            name -> terminal.warn(name + " is a Java bot, so it plays outside the sandbox, unmetered"));
            if (seed != null && Stream.of(a, b).anyMatch(bot -> bot instanceof ExternalProgram && !bot.isSandboxed())) {
                terminal.note("the seed repeats the pearls but not the bots' own random numbers");
            }
            terminal.line("seed " + SeedReader.text(chosen));
            terminal.flush();
            Commentary commentary = new Commentary(terminal, match.game(), verbose);
            match.playOut(commentary);
            commentary.finish();
            return match.replay();
        }
    }

    private Player open(Program bot, Team team, RecordedTraces.@Nullable Writer traces) {
        return Patience.during(
                terminal,
                () -> "building and loading " + bot.name(),
                () -> traces != null && bot instanceof ExternalProgram external
                        ? traces.open(external, team)
                        : bot.open());
    }

    private static boolean isFolder(Path place) {
        return Files.isDirectory(place) || !String.valueOf(place.getFileName()).matches(".+\\.[^.]+");
    }

    // Before the game, so that none is played only to be lost.
    private static void prepareFolder(Path folder) {
        if (Files.isRegularFile(folder)) {
            throw new InputException(folder + ": this is a file, so the replay cannot go in it");
        }
        try {
            if (!Files.isWritable(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))) {
                throw new InputException(folder + ": permission denied");
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }

    private Path unusedFileIn(Path folder) {
        String time =
                LocalDateTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss"));
        String stem = ReplayNames.stem(botA, botB, mapName) + "-" + time;
        Path file = folder.resolve(stem + ".replay");
        for (int copy = 2; Files.exists(file); copy++) {
            file = folder.resolve(stem + "-" + copy + ".replay");
        }
        return file;
    }
}
