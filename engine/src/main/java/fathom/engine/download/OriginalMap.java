package fathom.engine.download;

import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Gives a ladder download back the beds that the server removed. The server plays variants of a map under one name, so a
 * map is believed only if its timetable yields exactly the pearls that the file shows.
 */
public final class OriginalMap {
    private OriginalMap() {}

    /** Whether a file holds its own countdowns, and so needs no map. */
    public static boolean hasCountdowns(Events events) {
        return events.size() > 0 && events.kind(0) == EventKind.PEARL_COUNTDOWN;
    }

    /** The game with this map's beds, or an {@link InputException} that says why it cannot be the original. */
    public static Timeline restore(Replay replay, GameMap original, int protocol) {
        Header header = replay.header();
        checkGeometry(header.map(), original);
        if (header.seed().isEmpty()) {
            throw new InputException("it records no seed, so no map can give its countdowns");
        }
        Header restored = new Header(original, header.botA(), header.botB(), header.seed(), header.formatVersion());
        Timeline timeline = Timeline.of(
                new Replay(restored, replay.events(), replay.result()),
                Timetable.seeded(original, header.seed().getAsLong()),
                protocol);
        Position position = timeline.at(0);
        for (int round = 0; round < timeline.rounds(); round++) {
            timeline.advance(position, timeline.roundStart(round));
            BitSet expected = dueSpawns(position.board(), round);
            BitSet differing = spawns(timeline, round);
            differing.xor(expected);
            if (!differing.isEmpty()) {
                int tile = differing.nextSetBit(0);
                throw notOriginal("in round " + round + ", " + (expected.get(tile) ? "the map" : "the game")
                        + " spawns a pearl at " + original.torus().name(tile) + " and "
                        + (expected.get(tile) ? "the game" : "the map") + " does not");
            }
        }
        return timeline;
    }

    /** Whether two maps are the same in all but their beds and names. */
    public static boolean hasGeometry(GameMap played, GameMap original) {
        try {
            checkGeometry(played, original);
            return true;
        } catch (InputException differs) {
            return false;
        }
    }

    private static void checkGeometry(GameMap played, GameMap original) {
        if (!played.torus().equals(original.torus())) {
            throw notOriginal("the game is on a board of " + played.torus().width() + "x"
                    + played.torus().height() + ", and the map is "
                    + original.torus().width() + "x" + original.torus().height());
        }
        Terrain ours = played.terrain();
        Terrain theirs = original.terrain();
        for (int slot = 0; slot < ours.slots(); slot++) {
            if (ours.edge(slot) != theirs.edge(slot) || ours.partner(slot) != theirs.partner(slot)) {
                throw notOriginal(
                        "the kelp or portals differ at " + played.torus().name(slot / 2));
            }
        }
        boolean sameDragons = played.dragons().size() == original.dragons().size();
        for (int id = 0; sameDragons && id < played.dragons().size(); id++) {
            GameMap.Start start = original.dragons().get(id);
            sameDragons = start.team() == played.dragons().get(id).team()
                    && Arrays.equals(start.body(), played.dragons().get(id).body());
        }
        if (!sameDragons || played.unitLimit() != original.unitLimit()) {
            throw notOriginal(sameDragons ? "the unit limits differ" : "the starting dragons differ");
        }
    }

    private static BitSet dueSpawns(Board board, int round) {
        Timetable timetable = board.timetable();
        BitSet spawns = new BitSet();
        for (int draw = timetable.firstDraw(round); draw < timetable.firstDraw(round + 1); draw++) {
            for (int bed : new int[] {timetable.owner(draw), timetable.mirror(draw)}) {
                spawns.set(bed, !board.hasPearl(bed) && !board.isOccupied(bed));
            }
        }
        return spawns;
    }

    /** The tiles on which a pearl appeared as a round began. */
    public static BitSet spawns(Timeline timeline, int round) {
        Events events = timeline.events();
        BitSet spawns = new BitSet();
        int end = timeline.roundEnd(round);
        for (int event = timeline.roundStart(round); event < end; event++) {
            if (events.kind(event) == EventKind.TURN_START) {
                break;
            }
            if (events.kind(event) == EventKind.TILE_CHANGE) {
                spawns.set(events.tile(event));
            }
        }
        return spawns;
    }

    private static InputException notOriginal(String why) {
        return new InputException("it was not played on the map given: " + why);
    }
}
