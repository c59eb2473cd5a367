package fathom.engine.api.trace;

import java.util.List;

/** Ordered grades for the candidates of a choice, best first. Grade 1 is the first. */
public record Scale(String name, List<Grade> grades) {
    /** The name of the scale that feeds the queen-safety views. */
    public static final String TIER = "tier";

    public Scale {
        grades = List.copyOf(grades);
    }

    /**
     * @param meaning one line for the legend
     * @param safe whether the bot claims that no enemy can strike a landing of this grade
     */
    public record Grade(String name, String meaning, boolean safe) {}
}
