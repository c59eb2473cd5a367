package fathom.viewer.analysis.review;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.postmortem.Cause;
import java.util.Locale;

/**
 * A moment that helped to decide a game.
 *
 * @param moment just before the death, or the end of the round in which the lead changed
 * @param team the one that it went against
 * @param dragon the one that died, or {@link Board#NOBODY}
 * @param gist the sentence in a few words
 */
public record TurningPoint(Kind kind, int round, int moment, Team team, int dragon, String gist, String sentence) {
    public enum Kind {
        QUEEN_DEATH,
        LEAD_CHANGE,
        COSTLY_TRADE,
        AVOIDABLE_DEATH;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    static TurningPoint ofDeath(Kind kind, Timeline timeline, Cause cause, String more) {
        return new TurningPoint(
                kind,
                cause.round(),
                timeline.turnStart(cause.turn()),
                timeline.life(cause.dragon()).team(),
                cause.dragon(),
                EventText.name(timeline, cause.dragon()) + ", length "
                        + timeline.life(cause.dragon()).lastLength() + ": "
                        + cause.kind().words(),
                cause.sentence() + more);
    }
}
