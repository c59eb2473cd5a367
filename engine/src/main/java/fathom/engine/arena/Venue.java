package fathom.engine.arena;

import fathom.engine.host.Match;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.engine.host.ReplayNames;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapGenerator;
import fathom.engine.map.Maps;
import fathom.engine.replay.ReplayReader;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run's bots and maps, loaded and checked, where any thread can play any one of its games. */
final class Venue {
    // Enough maps to notice a change to any one kind.
    private static final int GENERATOR_SAMPLES = 16;

    private final List<Program> programs;
    private final List<GameMap> maps;
    private final @Nullable Path replays;
    private final Run run;

    Venue(ArenaPlan plan, Schedule schedule, long seed, Consumer<String> warnings) {
        programs = plan.bots().stream().map(Players::find).toList();
        maps = plan.maps().stream().map(name -> Maps.load(name, warnings)).toList();
        replays = plan.replays();
        List<Run.Named> mapNames = new ArrayList<>();
        for (int i = 0; i < maps.size(); i++) {
            mapNames.add(
                    new Run.Named(plan.maps().get(i), Digests.of(maps.get(i).text())));
        }
        String generator = maps.isEmpty()
                ? Digests.of(IntStream.range(0, GENERATOR_SAMPLES)
                        .mapToObj(sample ->
                                Digests.of(MapGenerator.generate(sample).text()))
                        .collect(Collectors.joining()))
                : "";
        run = new Run(
                seed,
                IntStream.range(0, programs.size())
                        .mapToObj(bot -> new Run.Named(
                                schedule.label(bot, programs.get(bot).name()), Digests.of(programs.get(bot))))
                        .toList(),
                mapNames,
                generator);
    }

    Run run() {
        return run;
    }

    Player open(int bot) {
        return programs.get(bot).open();
    }

    /** Plays a game and keeps its replay. Throws a {@link CancellationException} if it is stopped. */
    GameRecord play(int number, IntFunction<Player> players, BooleanSupplier stopped) {
        Fixture fixture = run.fixture(number);
        Timeline timeline = play(fixture, players, replays == null ? DebugSwitches.NONE : DebugSwitches.ALL, stopped);
        GameRecord game = record(fixture, timeline);
        if (replays != null) {
            ReplayWriter.write(timeline.replay(), replays.resolve(replayName(game)));
        }
        return game;
    }

    /** The saved replay, or else the game played again. */
    Timeline reopen(GameRecord game) {
        if (replays != null && Files.exists(replays.resolve(replayName(game)))) {
            return ReplayReader.timeline(replays.resolve(replayName(game)), done -> {});
        }
        Fixture fixture = run.fixture(game.number());
        try (Player a = open(fixture.botA());
                Player b = open(fixture.botB())) {
            Timeline timeline = play(
                    fixture,
                    bot -> bot == fixture.botA() ? a : b,
                    DebugSwitches.ALL,
                    Thread.currentThread()::isInterrupted);
            GameRecord again = record(fixture, timeline);
            if (again.rounds() != game.rounds()
                    || !again.a().indicators().equals(game.a().indicators())
                    || !again.b().indicators().equals(game.b().indicators())) {
                throw new InputException(
                        "game " + game.number()
                                + " went differently when played again, so its bots do not repeat; keep the replays to see their games");
            }
            return timeline;
        }
    }

    private Timeline play(
            Fixture fixture, IntFunction<Player> players, DebugSwitches switches, BooleanSupplier stopped) {
        GameMap map = maps.isEmpty() ? MapGenerator.generate(fixture.map()) : maps.get(fixture.map());
        Match match =
                new Match(map, fixture.seed(), players.apply(fixture.botA()), players.apply(fixture.botB()), switches);
        boolean more = true;
        while (more) {
            more = match.playTurn();
            if (stopped.getAsBoolean()) {
                throw new CancellationException();
            }
        }
        checkUnchanged(fixture.botA());
        checkUnchanged(fixture.botB());
        return match.timeline();
    }

    private void checkUnchanged(int bot) {
        Program program = programs.get(bot);
        if (program.followsFiles()
                && !Digests.of(program).equals(run.bots().get(bot).digest())) {
            throw new InputException(
                    program.name() + ": it changed during the run, so no more of its games count; play a copy of it");
        }
    }

    private GameRecord record(Fixture fixture, Timeline timeline) {
        String map = maps.isEmpty()
                ? timeline.map().name()
                : run.maps().get(fixture.map()).name();
        return GameRecord.of(fixture, map, timeline);
    }

    private String replayName(GameRecord game) {
        String stem = ReplayNames.stem(run.bot(game.a().bot()), run.bot(game.b().bot()), game.map());
        return String.format(Locale.ROOT, "%s-%04d-%s.replay", run.tag(), game.number(), stem);
    }
}
