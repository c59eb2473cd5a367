package fathom.viewer.paint;

import fathom.engine.api.trace.Candidate;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The overlays that a bot names, and so that no enum can list.
 *
 * @param layer the trace layer that tints the board, {@link #AGE}, or empty
 * @param marks the marks that have been switched on or off by name
 * @param labelBy the trace value that labels a team, or empty
 * @param group the only text of that value to pick out, or empty for all
 * @param preview a candidate that is hovered
 */
public record Lens(
        String layer,
        Map<String, Boolean> marks,
        String labelBy,
        String group,
        @Nullable Candidate preview) {
    public static final Lens PLAIN = new Lens("", Map.of(), "", "", null);

    /** The tint that every bot with beliefs has. */
    public static final String AGE = "memory age";

    public Lens withLayer(String name) {
        return new Lens(name, marks, labelBy, group, preview);
    }

    public Lens withMark(String name, boolean shown) {
        Map<String, Boolean> next = new HashMap<>(marks);
        next.put(name, shown);
        return new Lens(layer, Map.copyOf(next), labelBy, group, preview);
    }

    public Lens labelledBy(String name, String only) {
        return new Lens(layer, marks, name, only, preview);
    }

    public Lens previewing(@Nullable Candidate candidate) {
        return new Lens(layer, marks, labelBy, group, candidate);
    }
}
