package fathom.viewer.analysis.mind;

import fathom.engine.api.Action;
import java.util.List;

/**
 * How far an external bot has come through one dragon's life.
 *
 * @param activity what is being waited for, or empty
 * @param turns those that are finished, from its birth
 */
public record Pass(String activity, List<Turn> turns) {
    public static final Pass NONE = new Pass("", List.of());

    /** @param says the start of its indicator, log and stderr, or of its failure */
    public record Turn(int turn, int round, Action chosen, Agreement agreement, String says) {}
}
