package fathom.viewer.analysis.mind;

import fathom.engine.api.Action;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One turn, as two builds decide it from the same inputs.
 *
 * @param moved what changed in how the two builds' actions were scored, the largest first
 */
public record Change(int turn, int round, int dragon, Decision before, Decision after, List<Moved> moved) {
    private static final int MOST_MOVED = 8;
    // Less than this does not show in a figure.
    private static final double NOTICEABLE = 5e-4;

    /** @param failure how the bot threw, hung or exited */
    public record Decision(Play play, @Nullable String failure) {
        @Override
        public String toString() {
            return failure == null ? play.action().toString() : "fails";
        }
    }

    /** A term of one action's score, or else its {@code veto} or grade. */
    public record Moved(Action action, String term, String before, String after) {
        @Override
        public String toString() {
            return action + " " + term + ": " + before + " -> " + after;
        }
    }

    private record Sized(Moved moved, double size) {}

    public static Change of(Explanation before, Explanation after) {
        Decision old = new Decision(before.chosen(), before.failure());
        Decision now = new Decision(after.chosen(), after.failure());
        return new Change(
                after.turn(),
                after.round(),
                after.dragon(),
                old,
                now,
                moved(old, before.stages(), now, after.stages()));
    }

    /** The best candidate of a choice that plays an action. */
    public static Optional<Candidate> playing(Choice choice, Action action) {
        return Comparison.ranked(choice).stream()
                .filter(candidate -> candidate.action().equals(action))
                .findFirst();
    }

    public boolean changesAction() {
        return !before.toString().equals(after.toString());
    }

    public boolean changesSonar() {
        return !before.play().sonars().equals(after.play().sonars());
    }

    static List<Moved> moved(Decision old, List<Stage> oldTrace, Decision now, List<Stage> newTrace) {
        List<Sized> found = new ArrayList<>();
        List<Choice> oldChoices = new ArrayList<>(Items.all(oldTrace, Choice.class));
        for (Choice choice : Items.all(newTrace, Choice.class)) {
            Choice twin = oldChoices.stream()
                    .filter(other -> other.name().equals(choice.name()))
                    .findFirst()
                    .orElse(null);
            if (twin != null) {
                oldChoices.remove(twin);
                Stream.of(old.play().action(), now.play().action())
                        .distinct()
                        .forEach(action -> compare(action, twin, choice, found));
            }
        }
        return found.stream()
                .sorted(Comparator.comparingDouble(sized -> -sized.size()))
                .map(Sized::moved)
                .distinct()
                .limit(MOST_MOVED)
                .toList();
    }

    private static void compare(Action action, Choice oldChoice, Choice newChoice, List<Sized> found) {
        Candidate old = playing(oldChoice, action).orElse(null);
        Candidate now = playing(newChoice, action).orElse(null);
        if (old == null || now == null) {
            if (old != null || now != null) {
                found.add(decisive(action, "considered", old == null ? "no" : "yes", now == null ? "no" : "yes"));
            }
            return;
        }
        if (!Objects.equals(old.veto(), now.veto())) {
            found.add(decisive(
                    action,
                    "veto",
                    Objects.requireNonNullElse(old.veto(), "none"),
                    Objects.requireNonNullElse(now.veto(), "none")));
            return;
        }
        if (!old.grade().equals(now.grade())) {
            String scale =
                    newChoice.scale() == null ? "grade" : newChoice.scale().name();
            found.add(decisive(action, scale, grade(old), grade(now)));
        }
        for (Comparison.Term term : Comparison.of(old, now).terms()) {
            if (Math.abs(term.lead()) >= NOTICEABLE) {
                Moved moved = new Moved(action, term.name(), Items.text(term.first()), Items.text(term.second()));
                found.add(new Sized(moved, Math.abs(term.lead())));
            }
        }
    }

    private static Sized decisive(Action action, String what, String before, String after) {
        return new Sized(new Moved(action, what, before, after), Double.MAX_VALUE);
    }

    private static String grade(Candidate candidate) {
        return candidate.grade().isPresent() ? "" + candidate.grade().getAsInt() : "none";
    }
}
