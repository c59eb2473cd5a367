package fathom.viewer.ui.log;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import java.util.Set;

/**
 * Which lines the log lists. Lines about no dragon are left out once a team or a dragon is chosen.
 *
 * @param dragon the only dragon to list, or {@link Board#NOBODY} for any
 */
public record LogFilter(Set<LogKind> kinds, Set<Team> teams, int dragon) {
    boolean accepts(Timeline timeline, LogKind kind, int about) {
        if (!kinds.contains(kind)) {
            return false;
        }
        if (about == Board.NOBODY) {
            return dragon == Board.NOBODY && teams.size() == Team.BOTH.size();
        }
        return (dragon == Board.NOBODY || dragon == about)
                && teams.contains(timeline.life(about).team());
    }
}
