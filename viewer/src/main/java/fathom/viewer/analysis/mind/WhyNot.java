package fathom.viewer.analysis.mind;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Stage;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Moves;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Why a bot did not play an action.
 *
 * @param stage the last one that weighed it; this and the next two are null if none did
 * @param comparison of it, first, with the pick of that choice; null if it is the pick, or there was none
 * @param words the bot's side of the answer, in a line
 * @param landing what the action does on the true board; null under the old rules, which are never simulated
 */
public record WhyNot(
        Action action,
        Reason reason,
        @Nullable String stage,
        @Nullable Choice choice,
        @Nullable Candidate candidate,
        @Nullable Comparison comparison,
        String words,
        @Nullable Landing landing) {

    public enum Reason {
        /** It is what the bot chooses. */
        CHOSEN,
        /** It was weighed, and another action won. */
        OUTWEIGHED,
        /** A rule excluded it. */
        EXCLUDED,
        NEVER_CONSIDERED;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public static WhyNot of(Timeline timeline, Explanation explanation, Action action) {
        Landing landing = timeline.isUnderOldRules()
                ? null
                : Landing.of(board(timeline, explanation), explanation.dragon(), action);
        boolean chosen = action.equals(explanation.chosen().action());
        String words = chosen ? "it is what the bot chooses" : unweighed(explanation);
        WhyNot answer = new WhyNot(
                action, chosen ? Reason.CHOSEN : Reason.NEVER_CONSIDERED, null, null, null, null, words, landing);
        for (Stage stage : explanation.stages()) {
            for (Choice choice : Items.all(List.of(stage), Choice.class)) {
                for (Candidate candidate : choice.candidates()) {
                    if (candidate.action().equals(action)) {
                        answer = answer.weighed(explanation, stage.name(), choice, candidate);
                    }
                }
            }
        }
        return answer;
    }

    /**
     * For the action that takes the head to a tile: the bot's best, or else a plain step, or else the shortest sprint.
     * Empty if there is none.
     */
    public static Optional<WhyNot> ofTile(Timeline timeline, Explanation explanation, int tile) {
        Board board = board(timeline, explanation);
        int head = board.dragon(explanation.dragon()).head();
        Terrain terrain = timeline.map().terrain();
        Optional<Action> best = Optional.empty();
        for (Choice choice : explanation.all(Choice.class)) {
            Optional<Action> here = Comparison.ranked(choice).stream()
                    .filter(candidate -> candidate.landing() == tile)
                    .findFirst()
                    .map(Candidate::action);
            best = here.isPresent() ? here : best;
        }
        return best.or(() -> step(side -> terrain.next(head, side) == tile))
                .or(() -> step(side -> terrain.torus().neighbour(head, side) == tile))
                .or(() -> Moves.of(board, explanation.dragon()).options().stream()
                        .filter(option -> option.tile() == tile)
                        .map(Moves.Option::action)
                        .findFirst())
                .map(action -> of(timeline, explanation, action));
    }

    public boolean isFatal() {
        return landing != null && landing.death() != null;
    }

    /** The true board's side of the answer, in a line. */
    public String truth() {
        if (landing == null) {
            return "unknown, since a game under the old rules is never simulated";
        }
        Landing.Death death = landing.death();
        return death != null
                ? "fatal: " + death.why()
                : "not fatal; " + landing.level().words() + ": "
                        + landing.level().meaning();
    }

    private WhyNot weighed(Explanation explanation, String where, Choice in, Candidate weighed) {
        Candidate pick = in.picked() == Choice.NONE ? null : in.candidates().get(in.picked());
        Comparison against = pick == null || pick.equals(weighed) ? null : Comparison.of(weighed, pick);
        if (reason == Reason.CHOSEN) {
            return new WhyNot(action, reason, where, in, weighed, against, words, landing);
        }
        String why;
        if (weighed.veto() != null) {
            why = "stage " + where + " excluded it: " + weighed.veto();
        } else if (weighed.equals(pick)) {
            why = "stage " + where + " picked it, but " + setter(explanation);
        } else {
            why = "in stage " + where + " it " + standing(in, weighed)
                    + (pick == null ? "" : ", and " + pick.action() + " " + standing(in, pick)) + " (" + in.reason()
                    + ")";
        }
        Reason found = weighed.veto() == null ? Reason.OUTWEIGHED : Reason.EXCLUDED;
        return new WhyNot(action, found, where, in, weighed, against, why, landing);
    }

    private static String standing(Choice choice, Candidate candidate) {
        Scale scale = choice.scale();
        OptionalDouble total = candidate.total();
        if (scale == null || candidate.grade().isEmpty()) {
            return total.isPresent() ? "scored " + Items.text(total.getAsDouble()) : "had no score";
        }
        return "was graded "
                + scale.grades().get(candidate.grade().getAsInt() - 1).name()
                + (total.isPresent() ? " with " + Items.text(total.getAsDouble()) : "");
    }

    private static String unweighed(Explanation explanation) {
        return explanation.all(Choice.class).isEmpty()
                ? "the bot traced no candidates on this turn; " + setter(explanation)
                : "the bot never considers it on this turn";
    }

    private static String setter(Explanation explanation) {
        Action chosen = explanation.chosen().action();
        return explanation
                .decidingStage()
                .map(stage -> "stage " + stage.name() + " set " + stage.action())
                .orElse("it chooses " + chosen);
    }

    private static Optional<Action> step(Predicate<Direction> leadsThere) {
        return Direction.ALL.stream().filter(leadsThere).findFirst().map(side -> Action.move(side));
    }

    private static Board board(Timeline timeline, Explanation explanation) {
        return timeline.at(timeline.turnStart(explanation.turn())).board();
    }
}
