package fathom.viewer.analysis.mind;

import fathom.engine.api.Bot;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Recording;
import fathom.engine.api.trace.Stage;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.replay.ReplayReader;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import fathom.engine.testing.Skimmer;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Recorder;
import fathom.engine.timeline.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A game of the test bot against itself, played here with tracing on, so that its true thoughts are known. */
record Skimmed(Timeline timeline, List<List<Stage>> traces) {

    static Skimmed play(String level, int rounds) {
        return play(Maps.load("tidepool", warning -> {}), level, rounds, (game, reply) -> reply);
    }

    /** @param meddler may change a reply before it is played */
    static Skimmed play(GameMap map, String level, int rounds, BiFunction<Game, Reply, Reply> meddler) {
        Skimmer provider = new Skimmer();
        Settings settings = Settings.of(provider).atLevel(level);
        Timetable timetable = Timetable.seeded(map, 1);
        Recorder recorder = new Recorder(new Header(map, "a", "b", 1), timetable);
        Game game = Game.start(map, timetable, DebugSwitches.ALL, recorder.events());
        Map<Integer, Bot> bots = new HashMap<>();
        List<List<Stage>> traces = new ArrayList<>();
        while (!(game.isRoundOver() && game.board().round() + 1 == rounds) && game.nextTurn()) {
            Bot bot = bots.computeIfAbsent(game.mover(), id -> provider.newBot(settings));
            Recording trace = new Recording();
            bot.observe(game.observe(), trace);
            Reply reply = meddler.apply(game, bot.decide(trace));
            bot.commit(reply);
            traces.add(trace.stages());
            game.play(reply);
        }
        return new Skimmed(recorder.timeline(game.result()), traces);
    }

    /** As it reads from a file, which does not record protocol levels. */
    Timeline saved(Path folder) {
        Path file = folder.resolve("game.replay");
        ReplayWriter.write(timeline.replay(), file);
        return Timeline.of(ReplayReader.read(file));
    }

    List<Integer> turns(Team team) {
        return IntStream.range(0, timeline.turns())
                .filter(turn -> timeline.life(timeline.turnDragon(turn)).team() == team)
                .boxed()
                .toList();
    }
}
