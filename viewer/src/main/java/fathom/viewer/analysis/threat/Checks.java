package fathom.viewer.analysis.threat;

import fathom.engine.api.Direction;
import fathom.engine.io.InputException;
import fathom.engine.map.Terrain;
import fathom.engine.timeline.Timeline;

/** What stops an analysis. */
public final class Checks {
    private Checks() {}

    /** Throws an {@link InputException} that says why, for a game whose boards this package cannot judge. */
    public static void analysable(Timeline timeline) {
        if (timeline.isUnderOldRules()) {
            throw refusal("this game was played under the rules before 1.2.3, when sprints cost more");
        }
        Terrain terrain = timeline.map().terrain();
        for (int tile = 0; tile < terrain.torus().tiles(); tile++) {
            for (Direction step : Direction.ALL) {
                int next = terrain.next(tile, step);
                if (next != Terrain.BLOCKED && terrain.next(next, step.opposite()) != tile) {
                    throw refusal("the engine would refuse this map, whose portal at "
                            + terrain.torus().name(tile) + " leads only one way");
                }
            }
        }
    }

    private static InputException refusal(String why) {
        return new InputException("threats cannot be worked out: " + why);
    }
}
