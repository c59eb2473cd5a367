package fathom.viewer.analysis;

import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Timeline;
import java.util.BitSet;

/** The tiles on which one game ever spawns a pearl, which is all that a ladder download says about its beds. */
public final class SeenBeds {
    private final BitSet tiles = new BitSet();
    private int roundsRead;

    public boolean spawns(Timeline timeline, int tile) {
        for (; roundsRead < timeline.rounds(); roundsRead++) {
            int event = timeline.roundStart(roundsRead) + 1;
            for (; event < timeline.end() && timeline.events().kind(event) == EventKind.TILE_CHANGE; event++) {
                tiles.set(timeline.events().tile(event));
            }
        }
        return tiles.get(tile);
    }
}
