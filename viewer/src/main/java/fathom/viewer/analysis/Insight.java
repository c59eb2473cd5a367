package fathom.viewer.analysis;

import fathom.engine.api.Action;
import fathom.engine.api.trace.Choice;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Grading;
import fathom.viewer.analysis.mind.Label;
import fathom.viewer.analysis.mind.WorldModel;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the board and the panes show of one turn's thinking, and the truth beside it.
 *
 * @param head where the dragon's head was as the turn began
 * @param explanation null if no bot explains its team, and so are {@code world} and {@code grading}
 * @param grading only a queen has one
 */
public record Insight(
        int turn,
        int dragon,
        int head,
        Action played,
        @Nullable Explanation explanation,
        @Nullable WorldModel world,
        @Nullable Grading grading,
        List<Foothold> footholds) {

    /** The costlier parts, which are worked out only while something shows them. */
    public record Depth(boolean world, boolean ungradedLandings) {}

    /** The turn that a moment shows for a dragon, or {@link Timeline#NONE}. */
    public static int turnAt(Timeline timeline, int dragon, int moment) {
        if (dragon == Board.NOBODY || !timeline.life(dragon).isBornAt(moment)) {
            return Timeline.NONE;
        }
        int turn = TurnReport.turnAt(timeline, dragon, moment);
        return Explainer.canExplain(timeline, turn) || timeline.isHeld(turn) ? turn : Timeline.NONE;
    }

    /** @param verified waits for the dragon's earlier turns to be checked, so the label is never "checking" */
    public static Insight of(
            Timeline timeline, int turn, @Nullable Explainer explainer, Depth depth, boolean verified) {
        int dragon = timeline.turnDragon(turn);
        Board before = timeline.at(timeline.turnStart(turn)).board();
        Action played = timeline.action(turn);
        Explanation explanation = null;
        WorldModel world = null;
        Grading grading = null;
        Choice graded = null;
        if (explainer != null) {
            explanation = verified ? explainer.verify(timeline, turn) : explainer.explain(timeline, turn);
            world = depth.world() ? explainer.worldModel(timeline, explanation) : null;
            grading = explainer.grading(timeline, explanation).orElse(null);
            graded = explanation.all(Choice.class).stream()
                    .filter(choice -> choice.scale() != null)
                    .reduce((first, last) -> last)
                    .orElse(null);
        }
        // A queen's tiers come first. The bot's own scale still has its table among the moves.
        graded = grading != null && grading.choice() != null ? grading.choice() : graded;
        List<Foothold> footholds = graded != null || depth.ungradedLandings()
                ? Foothold.all(before, dragon, graded, played, !timeline.isUnderOldRules())
                : List.of();
        return new Insight(turn, dragon, before.dragon(dragon).head(), played, explanation, world, grading, footholds);
    }

    public boolean isChecking() {
        return explanation != null && explanation.label() == Label.CHECKING;
    }

    /** Those on one tile, the most telling first. */
    public List<Foothold> footholdsAt(int tile) {
        return ranked().stream().filter(foothold -> foothold.tile() == tile).toList();
    }

    /** The one played, the pick, then the rest from the best grade down, with the dropped last. */
    public List<Foothold> ranked() {
        return footholds.stream()
                .sorted(Comparator.comparing((Foothold foothold) -> !foothold.played())
                        .thenComparing(foothold -> !foothold.picked())
                        .thenComparing(Foothold::isDropped)
                        .thenComparingInt(Foothold::place))
                .toList();
    }
}
