package fathom.viewer.analysis.review;

import fathom.engine.api.Team;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Timeline;
import org.jspecify.annotations.Nullable;

/** Where the pearls that one team ate came from. */
public record Diet(int fromBeds, int fromOwnDead, int fromEnemyDead) {
    public static Diet of(Timeline timeline, Team team) {
        Events events = timeline.events();
        // By tile, the team whose dragon left the pearl there, or null for a bed's.
        @Nullable Team[] droppers = new Team[timeline.map().torus().tiles()];
        Team dropping = null;
        Team moving = null;
        int beds = 0;
        int own = 0;
        int enemy = 0;
        for (int event = 0; event < events.size(); event++) {
            EventKind kind = events.kind(event);
            if (kind != EventKind.TILE_CHANGE) {
                dropping = kind == EventKind.DRAGON_DEATH
                        ? timeline.life(events.dragon(event)).team()
                        : null;
                moving = kind == EventKind.TURN_START
                        ? timeline.life(events.dragon(event)).team()
                        : moving;
            } else if (events.hasPearl(event)) {
                droppers[events.tile(event)] = dropping;
            } else if (moving == team) {
                Team dropper = droppers[events.tile(event)];
                beds += dropper == null ? 1 : 0;
                own += dropper == team ? 1 : 0;
                enemy += dropper == team.other() ? 1 : 0;
            }
        }
        return new Diet(beds, own, enemy);
    }
}
