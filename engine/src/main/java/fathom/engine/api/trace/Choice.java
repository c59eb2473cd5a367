package fathom.engine.api.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options that a stage weighed.
 *
 * @param picked the index of the winner, or {@link #NONE}
 * @param reason what decided it, such as {@code highest total}
 * @param scale what the candidates' grades mean, or null if they have none
 */
public record Choice(
        String name,
        List<Candidate> candidates,
        int picked,
        String reason,
        @Nullable Scale scale) implements Item {
    public static final int NONE = -1;

    public Choice {
        candidates = List.copyOf(candidates);
        if (picked < NONE || picked >= candidates.size()) {
            throw new IllegalArgumentException("choice '" + name + "' has no candidate " + picked);
        }
        int grades = scale == null ? 0 : scale.grades().size();
        for (Candidate candidate : candidates) {
            int grade = candidate.grade().orElse(0);
            if (candidate.grade().isPresent() && (grade < 1 || grade > grades)) {
                throw new IllegalArgumentException("choice '" + name + "' has no grade " + grade);
            }
        }
    }

    public Choice(String name, List<Candidate> candidates, int picked, String reason) {
        this(name, candidates, picked, reason, null);
    }

    @Override
    public Kind kind() {
        return Kind.CHOICE;
    }
}
