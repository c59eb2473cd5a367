package fathom.viewer.analysis;

import fathom.engine.api.Action;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Scale;
import fathom.engine.rules.Board;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Moves;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One place where a dragon could end its turn: what its bot thought of it, beside what is true there.
 *
 * @param candidate null if the bot did not grade it, and so is {@code grade}
 * @param grades how many grades its scale has
 * @param truth null under the old rules, which are never simulated
 */
public record Foothold(
        int tile,
        Action action,
        @Nullable Candidate candidate,
        Scale.@Nullable Grade grade,
        int grades,
        boolean picked,
        boolean played,
        @Nullable Landing truth) {

    /**
     * The landings of a graded choice or, with none, all that the engine finds. The one played is always among them.
     *
     * @param simulated whether the engine may be asked what is true
     */
    static List<Foothold> all(Board before, int dragon, @Nullable Choice graded, Action played, boolean simulated) {
        List<Foothold> all = new ArrayList<>();
        Scale scale = graded == null ? null : graded.scale();
        if (graded != null && scale != null) {
            for (int i = 0; i < graded.candidates().size(); i++) {
                Candidate candidate = graded.candidates().get(i);
                Action action = candidate.action();
                Landing truth = simulated ? Landing.of(before, dragon, action) : null;
                boolean placed = candidate.landing() >= 0
                        && candidate.landing() < before.map().torus().tiles();
                int tile = placed
                        ? candidate.landing()
                        : truth != null ? truth.tile() : before.dragon(dragon).head();
                Scale.Grade grade = candidate.grade().isPresent()
                        ? scale.grades().get(candidate.grade().getAsInt() - 1)
                        : null;
                all.add(new Foothold(
                        tile,
                        action,
                        candidate,
                        grade,
                        scale.grades().size(),
                        i == graded.picked(),
                        action.equals(played),
                        truth));
            }
        } else if (simulated) {
            Moves.of(before, dragon)
                    .options()
                    .forEach(option -> all.add(ungraded(before, dragon, option.action(), played)));
        }
        if (simulated && all.stream().noneMatch(Foothold::played)) {
            all.add(ungraded(before, dragon, played, played));
        }
        return List.copyOf(all);
    }

    /** Its place on the scale from 1, or 0 if it has none. */
    public int place() {
        return candidate == null ? 0 : candidate.grade().orElse(0);
    }

    /** Without the truth, or what was played. */
    Foothold asBelieved() {
        return new Foothold(tile, action, candidate, grade, grades, picked, false, null);
    }

    public boolean isDropped() {
        return candidate != null && candidate.veto() != null;
    }

    /** Whether the action is fatal, or an enemy could then hit its head. */
    public boolean isStruck() {
        return truth != null && truth.level().isStruck();
    }

    /** Whether the bot called it safe, and it is not. */
    public boolean isMisjudged() {
        return grade != null && grade.safe() && isStruck();
    }

    private static Foothold ungraded(Board before, int dragon, Action action, Action played) {
        Landing truth = Landing.of(before, dragon, action);
        return new Foothold(truth.tile(), action, null, null, 0, false, action.equals(played), truth);
    }
}
