package fathom.viewer.analysis.mind;

import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.host.Problem;
import fathom.engine.host.Thought;
import fathom.engine.timeline.Timeline;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One turn of the record: what the dragon was told, and what it played.
 *
 * @param leftOut whether what was played is not the bot's own choice
 * @param died whether it died in this turn, and so cast no sonar
 */
record PastTurn(int turn, Sight sight, Reply played, boolean leftOut, boolean died) {

    /** Every action has an effect, so a turn that ends at its action or before it is not over. */
    static boolean isPlayed(Timeline timeline, int turn) {
        int action = timeline.actionEvent(turn);
        return action != Timeline.NONE && action + 1 < timeline.turnEnd(turn);
    }

    /** How many turns of a game are over. */
    static int count(Timeline timeline) {
        int turns = timeline.turns();
        return turns == 0 || isPlayed(timeline, turns - 1) ? turns : turns - 1;
    }

    Agreement agreement(Thought thought) {
        if (leftOut) {
            return Agreement.LEFT_OUT;
        }
        return mismatch(thought) == null ? Agreement.SAME : Agreement.DIFFERENT;
    }

    @Nullable
    Mismatch mismatch(Thought thought) {
        String what = leftOut ? null : difference(thought);
        return what == null ? null : new Mismatch(turn, sight.round(), what);
    }

    private @Nullable String difference(Thought thought) {
        Play chosen = Play.of(thought.reply(), sight.facing());
        Play real = Play.of(played, sight.facing());
        if (!chosen.action().equals(real.action())) {
            Problem failure = thought.failure();
            return (failure == null ? "it chooses " + chosen.action() : "it " + failure.words()) + ", but "
                    + real.action() + " was played";
        }
        for (Direction slot : Direction.ALL) {
            Long sends = chosen.sonars().get(slot);
            Long sent = real.sonars().get(slot);
            if (!died && !Objects.equals(sends, sent)) {
                return "it sends " + words(sends) + " in sonar slot " + slot + ", but " + words(sent) + " was sent";
            }
        }
        return null;
    }

    private static String words(@Nullable Long sonar) {
        return sonar == null ? "nothing" : Long.toUnsignedString(sonar);
    }
}
