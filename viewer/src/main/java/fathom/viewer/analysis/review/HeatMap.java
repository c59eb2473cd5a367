package fathom.viewer.analysis.review;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A count for each tile over a whole game. */
public final class HeatMap {
    public enum Subject {
        PRESENCE("steps onto the tile"),
        FOOD("pearls eaten"),
        DEATHS("deaths");

        private final String counted;

        Subject(String counted) {
            this.counted = counted;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final String legend;
    private final int[] counts;

    /** @param team null for both */
    public HeatMap(Timeline timeline, Subject subject, @Nullable Team team) {
        legend = subject.counted + (team == null ? "" : ", team " + team);
        counts = new int[timeline.map().torus().tiles()];
        Events events = timeline.events();
        int mover = Board.NOBODY;
        for (int event = timeline.start(); event < events.size(); event++) {
            EventKind kind = events.kind(event);
            mover = kind == EventKind.TURN_START ? events.dragon(event) : mover;
            if (mover == Board.NOBODY) {
                continue;
            }
            if (subject == Subject.PRESENCE && kind == EventKind.DRAGON_UPDATE) {
                count(timeline.life(mover), team, events.head(event));
            } else if (subject == Subject.FOOD && kind == EventKind.TILE_CHANGE && !events.hasPearl(event)) {
                count(timeline.life(mover), team, events.tile(event));
            } else if (subject == Subject.DEATHS && kind == EventKind.DRAGON_DEATH) {
                Life life = timeline.life(events.dragon(event));
                count(life, team, life.lastHead());
            }
        }
    }

    public String legend() {
        return legend;
    }

    public int at(int tile) {
        return counts[tile];
    }

    private void count(Life life, @Nullable Team team, int tile) {
        counts[tile] += team == null || life.team() == team ? 1 : 0;
    }
}
