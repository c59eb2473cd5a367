package fathom.viewer.analysis;

import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.map.Terrain;
import fathom.engine.replay.ReplayReader;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Recorder;
import fathom.engine.timeline.Timeline;

/**
 * Reads a made-up replay a few times. Most of the time to open a first file is the JVM compiling the reader, and a
 * window that starts without a file can get that done before it is asked for one.
 */
public final class ReaderWarmUp {
    private static final int MOST_TURNS = 2500;
    private static final int READS = 8;

    private ReaderWarmUp() {}

    public static void run() {
        GameMap map = Maps.load(Maps.DEFAULT, warning -> {});
        Timetable beds = Timetable.seeded(map, 0);
        Recorder recorder = new Recorder(new Header(map, "a", "b", 0), beds);
        Game game = Game.start(map, beds, DebugSwitches.ALL, recorder.events());
        for (int turn = 0; turn < MOST_TURNS && game.nextTurn(); turn++) {
            game.play(wander(game.board(), game.board().dragon(game.mover()), turn));
        }
        byte[] file = ReplayWriter.bytes(recorder.replay(game.result()));
        for (int read = 0; read < READS; read++) {
            Timeline.of(ReplayReader.read(file));
        }
    }

    // It has to make every kind of event.
    private static Reply wander(Board board, Dragon dragon, int turn) {
        Reply reply =
                new Reply().log("log").indicator("indicator").dot(1, 1, turn).line(0, 0, 1, 1, turn);
        reply.sonar(Direction.N, -turn).sonar(Direction.S, turn);
        for (int i = 0; i < 4; i++) {
            Direction way = Direction.of((i + turn / 7) % 4);
            int next = board.map().terrain().next(dragon.head(), way);
            if (next != Terrain.BLOCKED && !board.isOccupied(next)) {
                reply.move(way);
            }
        }
        return dragon.length() >= 4 ? reply.split(2) : reply;
    }
}
