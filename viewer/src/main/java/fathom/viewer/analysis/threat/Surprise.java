package fathom.viewer.analysis.threat;

import fathom.engine.timeline.Timeline;
import java.util.List;
import java.util.Optional;

/**
 * Why a dragon died although its last landing was {@linkplain DangerLevel#isSafe truly safe}.
 *
 * @param turn the turn of that landing
 * @param dragons those that the sentence names, in its order
 * @param tiles likewise
 */
public record Surprise(int turn, String sentence, List<Integer> dragons, List<Integer> tiles) {
    public Surprise {
        dragons = List.copyOf(dragons);
        tiles = List.copyOf(tiles);
    }

    /** Empty if the dragon lives, never landed, or landed in danger. Old rules are an {@code InputException}. */
    public static Optional<Surprise> of(Timeline timeline, int dragon) {
        Checks.analysable(timeline);
        if (!timeline.life(dragon).dies()) {
            return Optional.empty();
        }
        int fatal = timeline.turnsBefore(timeline.life(dragon).death()) - 1;
        int landed = fatal < 0 ? Timeline.NONE : timeline.lastTurn(dragon, timeline.turnStart(fatal));
        if (landed == Timeline.NONE || timeline.actionEvent(fatal) == Timeline.NONE) {
            return Optional.empty();
        }
        return new Inquest(timeline, dragon, landed, fatal).surprise();
    }
}
