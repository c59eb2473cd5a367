package fathom.viewer.analysis.mind;

import fathom.engine.api.Action;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Stage;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Timeline;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A queen's turn on the scale named {@code tier}: the landing that she really took, beside the bot's pick.
 *
 * @param bot the one that graded her, which is the built-in bot if her own has no tiers
 * @param choice her landings, or null if none were graded
 * @param played the landing that she took, or null if it is not among them
 * @param notGraded why {@code playedTier} is empty, and otherwise null
 */
public record Grading(
        int turn,
        int round,
        String bot,
        Label label,
        @Nullable Choice choice,
        @Nullable Candidate pick,
        OptionalInt pickTier,
        @Nullable Candidate played,
        OptionalInt playedTier,
        @Nullable String notGraded) {

    /** What a tier is called and means. */
    public Scale.Grade grade(int tier) {
        return Objects.requireNonNull(Objects.requireNonNull(choice).scale())
                .grades()
                .get(tier - 1);
    }

    static Grading of(Timeline timeline, int turn, String bot, Label label, List<Stage> stages) {
        int round = timeline.roundOf(timeline.turnStart(turn));
        Choice choice = null;
        int grades = 0;
        for (Choice offered : Items.all(stages, Choice.class)) {
            Scale scale = offered.scale();
            if (scale != null && scale.name().equals(Scale.TIER)) {
                choice = offered;
                grades = scale.grades().size();
            }
        }
        OptionalInt none = OptionalInt.empty();
        if (choice == null) {
            return new Grading(
                    turn, round, bot, label, null, null, none, null, none, bot + " graded no landing on this turn");
        }
        if (choice.candidates().isEmpty() && grades > 0) {
            // With nowhere to land, whatever she does has the worst grade.
            OptionalInt worst = OptionalInt.of(grades);
            return new Grading(turn, round, bot, label, choice, null, worst, null, worst, null);
        }
        Candidate pick =
                choice.picked() == Choice.NONE ? null : choice.candidates().get(choice.picked());
        Action action = timeline.action(turn);
        Candidate played = taken(choice, action, landing(timeline, turn));
        OptionalInt tier = played == null ? none : played.grade();
        String why = tier.isPresent() ? null : action + " is not among the landings that " + bot + " graded";
        return new Grading(
                turn, round, bot, label, choice, pick, pick == null ? none : pick.grade(), played, tier, why);
    }

    /** Bots often keep one path to each landing, so another of as many steps to the same tile counts. */
    private static @Nullable Candidate taken(Choice choice, Action action, int landing) {
        Candidate alike = null;
        for (Candidate candidate : choice.candidates()) {
            if (candidate.action().equals(action)) {
                return candidate;
            }
            if (alike == null
                    && landing != Candidate.NOWHERE
                    && candidate.landing() == landing
                    && action instanceof Action.Move real
                    && candidate.action() instanceof Action.Move move
                    && move.steps() == real.steps()) {
                alike = candidate;
            }
        }
        return alike;
    }

    private static int landing(Timeline timeline, int turn) {
        int end = timeline.turnEnd(turn);
        int landing = Candidate.NOWHERE;
        for (int event = timeline.turnStart(turn); event < end; event++) {
            if (timeline.events().kind(event) == EventKind.DRAGON_UPDATE) {
                landing = timeline.events().head(event);
            }
        }
        return timeline.life(timeline.turnDragon(turn)).isDeadAt(end) ? Candidate.NOWHERE : landing;
    }
}
