package fathom.viewer.analysis.postmortem;

import fathom.engine.api.trace.Belief;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Judged;
import fathom.viewer.analysis.mind.Label;
import fathom.viewer.analysis.mind.WorldModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a dragon knew of the one that killed it, on its last turn with a choice.
 *
 * @param label how far the trace can be trusted to be the dragon's own
 */
public record Awareness(Kind kind, int threat, int turn, String bot, Label label, String sentence) {
    public enum Kind {
        UNSEEN("unseen"),
        MISREMEMBERED("misremembered"),
        ACCEPTED("seen and accepted");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** Whether another dragon had a part in the death, and the dead one a turn on which to know of it. */
    public static boolean applies(Cause cause) {
        return !cause.culprits().isEmpty() && cause.choiceTurn() != Timeline.NONE;
    }

    /** Runs the dragon's bot again. Empty unless it {@link #applies}, and if all to blame were still part of it. */
    public static Optional<Awareness> of(Timeline timeline, Cause cause, Explainer explainer) {
        if (!applies(cause)) {
            return Optional.empty();
        }
        Board board = timeline.at(timeline.turnStart(cause.choiceTurn())).board();
        return cause.culprits().stream()
                .map(culprit -> selfOrAncestor(timeline, board, culprit))
                .filter(threat -> threat.id() != cause.dragon())
                .findFirst()
                .map(threat ->
                        new Reading(timeline, cause, board.dragon(cause.dragon()), threat, explainer).awareness());
    }

    private static Dragon selfOrAncestor(Timeline timeline, Board board, int dragon) {
        int id = dragon;
        while (!board.isAlive(id)) {
            id = timeline.life(id).parent();
        }
        return board.dragon(id);
    }

    private static final class Reading {
        private final Timeline timeline;
        private final Explanation explanation;
        private final WorldModel world;
        private final Dragon self;
        private final Dragon threat;
        private final String grade;
        private final boolean byBody;

        Reading(Timeline timeline, Cause cause, Dragon self, Dragon threat, Explainer explainer) {
            this.timeline = timeline;
            this.self = self;
            this.threat = threat;
            explanation = explainer.verify(timeline, cause.choiceTurn());
            world = explainer.worldModel(timeline, explanation);
            byBody = cause.kind() == Cause.Kind.BOXED_IN || cause.kind() == Cause.Kind.COLLISION;
            grade = explainer
                    .grading(timeline, explanation)
                    .filter(grading ->
                            grading.playedTier().isPresent() && grading.bot().equals(explanation.bot()))
                    .map(grading -> " It graded its landing as tier "
                            + grading.playedTier().getAsInt() + ", which it "
                            + (grading.grade(grading.playedTier().getAsInt()).safe() ? "calls" : "does not call")
                            + " safe.")
                    .orElse("");
        }

        Awareness awareness() {
            String name = EventText.name(timeline, threat.id());
            List<Judged> beliefs =
                    world.beliefs().stream().filter(this::isAboutThreat).toList();
            Optional<Judged> untrue = beliefs.stream()
                    .filter(Judged::isUntrue)
                    .min(Comparator.comparing(judged -> judged.belief() instanceof Belief.Length));
            long inView = Arrays.stream(threat.body()).filter(this::sees).count();
            boolean placed = beliefs.stream().anyMatch(judged -> judged.belief() instanceof Belief.Head);
            if (untrue.isPresent()) {
                return as(Kind.MISREMEMBERED, "it believed that " + world.describe(untrue.get()));
            }
            if (sees(threat.head()) || (byBody && inView > 0)) {
                String part = inView < threat.length()
                        ? ", with " + inView + " of its " + threat.length() + " segments showing"
                        : "";
                return as(Kind.ACCEPTED, name + " was in view" + part);
            }
            if (placed) {
                return as(Kind.ACCEPTED, name + " was out of view, but it knew where its head was");
            }
            String body = inView == 0
                    ? ""
                    : ", though " + inView + " of its segments " + (inView == 1 ? "was" : "were") + " in view";
            return as(Kind.UNSEEN, "the head of " + name + " was out of view and not among its beliefs" + body);
        }

        private boolean sees(int tile) {
            return LastMove.isInView(timeline.map().torus(), self.head(), tile);
        }

        private boolean isAboutThreat(Judged judged) {
            Belief belief = judged.belief();
            return (belief instanceof Belief.Head head && head.dragon() == threat.id())
                    || (belief instanceof Belief.Length length && length.dragon() == threat.id())
                    || (belief instanceof Belief.Dead dead && dead.dragon() == threat.id());
        }

        private Awareness as(Kind kind, String evidence) {
            String sentence = "The threat was " + kind.words() + ": in round " + explanation.round() + ", " + evidence
                    + "." + grade;
            return new Awareness(
                    kind, threat.id(), explanation.turn(), explanation.bot(), explanation.label(), sentence);
        }
    }
}
