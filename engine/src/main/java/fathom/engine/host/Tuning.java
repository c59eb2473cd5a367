package fathom.engine.host;

import fathom.engine.api.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a Java bot is set up.
 *
 * @param type the class of its provider, or of the bot itself if it has none
 * @param level empty for the defaults
 */
public record Tuning(String type, String level, List<Setting> settings) {
    /** @param atLevel its value before any weights are applied */
    public record Setting(Weight weight, double atLevel, double value) {}

    private static final int FIELDS = 8;

    /** The weights that give these values when they are applied to the level, by key. */
    public Map<String, Double> changes(Map<String, Double> edits) {
        Map<String, Double> changes = new TreeMap<>();
        // A key that is also a name reaches every weight of that name, so those must be set as well.
        for (int pass = 0; pass < 2; pass++) {
            for (Setting setting : settings) {
                double value = edits.getOrDefault(setting.weight().key(), setting.value());
                if (value != setting.atLevel()
                        || changes.containsKey(setting.weight().name())) {
                    changes.put(setting.weight().key(), value);
                }
            }
        }
        return changes;
    }

    byte[] encode() {
        List<Object> parts = new ArrayList<>(List.of(type, level));
        for (Setting setting : settings) {
            Weight weight = setting.weight();
            parts.addAll(List.of(weight.name(), weight.defaultValue(), weight.min(), weight.max()));
            parts.addAll(List.of(weight.group(), weight.phase(), setting.atLevel(), setting.value()));
        }
        return Frames.encode(parts.toArray());
    }

    static Tuning decode(byte[] frame) {
        List<String> parts = Frames.decode(frame).stream().map(Frames::text).toList();
        List<Setting> settings = new ArrayList<>();
        for (int at = 2; at < parts.size(); at += FIELDS) {
            List<String> of = parts.subList(at, at + FIELDS);
            settings.add(new Setting(
                    new Weight(of.get(0), number(of, 1), number(of, 2), number(of, 3), of.get(4), of.get(5)),
                    number(of, 6),
                    number(of, 7)));
        }
        return new Tuning(parts.get(0), parts.get(1), List.copyOf(settings));
    }

    private static double number(List<String> parts, int index) {
        return Double.parseDouble(parts.get(index));
    }
}
