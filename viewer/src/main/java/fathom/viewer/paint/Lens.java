package fathom.viewer.paint;

import fathom.engine.api.trace.Candidate;
import fathom.viewer.analysis.review.HeatMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
 * @param sketch an action that is being made up, by a person or by a bot that is being stepped through
 */
public record Lens(
        String layer,
        Map<String, Boolean> marks,
        String labelBy,
        String group,
        @Nullable Candidate preview,
        @Nullable Sketch sketch) {
    public static final Lens PLAIN = new Lens("", Map.of(), "", "", null, null);

    /** The tint that every bot with beliefs has. */
    public static final String AGE = "memory age";

    private static final String LAYER = "layer:";
    private static final String MARK = "mark:";
    private static final String LABEL = "label:";

    /** Whether an overlay's name is one that a bot gives. */
    public static boolean isName(String name) {
        return name.startsWith(LAYER) || name.startsWith(MARK) || name.startsWith(LABEL) || isHeat(name);
    }

    /** Whether a layer is one of the review's heat maps, which belong to no dragon. */
    public static boolean isHeat(String layer) {
        return HeatMap.Name.parse(layer).isPresent();
    }

    /** From the names of overlays, of which it takes those that are its own. */
    public static Lens named(List<String> names) {
        Lens lens = PLAIN;
        for (String name : names) {
            String rest = name.substring(name.indexOf(':') + 1);
            if (name.startsWith(LAYER)) {
                lens = lens.withLayer(rest);
            } else if (isHeat(name)) {
                lens = lens.withLayer(name);
            } else if (name.startsWith(MARK)) {
                lens = lens.withMark(rest, true);
            } else if (name.startsWith(LABEL)) {
                lens = lens.labelledBy(rest, "");
            }
        }
        return lens;
    }

    public List<String> names() {
        List<String> names = new ArrayList<>();
        if (!layer.isEmpty()) {
            names.add(isHeat(layer) ? layer : LAYER + layer);
        }
        marks.keySet().stream().filter(marks::get).sorted().forEach(mark -> names.add(MARK + mark));
        if (!labelBy.isEmpty()) {
            names.add(LABEL + labelBy);
        }
        return names;
    }

    public Lens withLayer(String name) {
        return new Lens(name, marks, labelBy, group, preview, sketch);
    }

    public Lens withMark(String name, boolean shown) {
        Map<String, Boolean> next = new HashMap<>(marks);
        next.put(name, shown);
        return new Lens(layer, Map.copyOf(next), labelBy, group, preview, sketch);
    }

    public Lens labelledBy(String name, String only) {
        return new Lens(layer, marks, name, only, preview, sketch);
    }

    public Lens previewing(@Nullable Candidate candidate) {
        return new Lens(layer, marks, labelBy, group, candidate, sketch);
    }

    public Lens sketching(@Nullable Sketch shown) {
        return new Lens(layer, marks, labelBy, group, preview, shown);
    }
}
