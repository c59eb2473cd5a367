package fathom.engine.testing;

import fathom.engine.map.GameMap;
import fathom.engine.protocol.Blocks;
import fathom.engine.protocol.ReplyParser;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Recorder;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A whole game on Fathom's engine, with all the text that went in and out. */
public record Played(Timeline timeline, long seed, DebugSwitches switches, List<Turn> turns) {
    public record Turn(int dragon, byte[] init, byte[] block, byte[] reply) {}

    public static Played play(GameMap map, long seed, DebugSwitches switches, Function<Game, byte[]> replies) {
        Timetable timetable = Timetable.seeded(map, seed);
        Recorder recorder = new Recorder(new Header(map, "a", "b", seed), timetable);
        Game game = Game.start(map, timetable, switches, recorder.events());
        List<Turn> turns = new ArrayList<>();
        while (game.nextTurn()) {
            byte[] reply = replies.apply(game);
            turns.add(new Turn(game.mover(), Blocks.init(game.observe()), Blocks.round(game.observe()), reply));
            game.play(ReplyParser.parse(reply));
        }
        return new Played(recorder.timeline(game.result()), seed, switches, turns);
    }

    /** Random replies on a random map, with all debug output on. */
    public static Played random(long seed, int turns) {
        return play(RandomMaps.of(seed), seed, DebugSwitches.ALL, new RandomReplies(seed, turns));
    }
}
