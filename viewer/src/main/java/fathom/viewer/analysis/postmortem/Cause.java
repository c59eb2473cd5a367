package fathom.viewer.analysis.postmortem;

import fathom.engine.io.InputException;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.Moments;
import java.util.EnumSet;
import java.util.List;

/**
 * Why a dragon really died. It is read from the record and never simulated, so every game has it.
 *
 * @param turn the turn on which it died, which is its killer's if it was struck
 * @param killer the other dragon in the collision, or {@link Board#NOBODY}
 * @param culprits the other dragons that brought it about, the most direct first
 * @param choiceTurn its latest turn with a choice to make, or {@link Timeline#NONE} if it never had a turn
 */
public record Cause(
        int dragon,
        int round,
        int turn,
        Kind kind,
        int killer,
        List<Integer> culprits,
        int choiceTurn,
        String sentence) {
    public enum Kind {
        STRUCK("struck"),
        RAMMED("rammed by a friend"),
        TRADE("trade"),
        BOXED_IN("boxed in"),
        BLIND_PORTAL("blind portal"),
        BLIND_SPRINT("blind sprint"),
        FEEDING("feeding"),
        COLLISION("needless collision"),
        INVALID_ACTION("invalid action"),
        NO_ACTION("no action"),
        CRASH("crash"),
        TIMEOUT("timeout");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        /** Whether the dragon meant to die. */
        public boolean isChosen() {
            return this == TRADE || this == FEEDING;
        }
    }

    public Cause {
        culprits = List.copyOf(culprits);
    }

    /** False while the rest of a live game may still show that the death was, or was not, to feed a teammate. */
    public boolean isFinal(Timeline timeline) {
        return timeline.rounds() > round + Feeding.ROUNDS_TO_EAT + 1
                || !EnumSet.range(Kind.FEEDING, Kind.NO_ACTION).contains(kind);
    }

    /** Takes under a millisecond. A dragon that the game lacks, or that never dies, is an {@link InputException}. */
    public static Cause of(Timeline timeline, int dragon) {
        Moments.checkDragon(timeline, dragon);
        Life life = timeline.life(dragon);
        if (!life.dies()) {
            throw new InputException(EventText.name(timeline, dragon) + " does not die in this game");
        }
        int turn = timeline.turnsBefore(life.death()) - 1;
        if (turn < 0 || timeline.actionEvent(turn) == Timeline.NONE || timeline.turnEnd(turn) <= life.death()) {
            throw new InputException("the replay is inconsistent: dragon " + dragon + " dies with no action played");
        }
        return new Coroner(timeline, life, turn).cause();
    }
}
