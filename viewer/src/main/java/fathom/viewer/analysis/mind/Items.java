package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the items of a trace. */
public final class Items {
    private Items() {}

    /** At most three decimals, and none for a whole number. */
    public static String text(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .setScale(3, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(number);
    }

    public static String text(Value value) {
        return value instanceof Value.Numeric numeric ? text(numeric.number()) : ((Value.Word) value).word();
    }

    public static <T extends Item> List<T> all(List<Stage> stages, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Stage stage : stages) {
            for (Item item : stage.items()) {
                if (type.isInstance(item)) {
                    found.add(type.cast(item));
                }
            }
        }
        return Collections.unmodifiableList(found);
    }

    static Map<String, Value> values(List<Stage> stages) {
        Map<String, Value> values = new LinkedHashMap<>();
        all(stages, Value.class).forEach(value -> values.put(value.name(), value));
        return Collections.unmodifiableMap(values);
    }

    /** An estimate, from above, of the heap that a trace holds. */
    static long bytes(List<Stage> stages) {
        long bytes = 512;
        for (Stage stage : stages) {
            bytes += 128;
            for (Item item : stage.items()) {
                bytes += bytes(item);
            }
        }
        return bytes;
    }

    private static long bytes(Item item) {
        if (item instanceof Belief) {
            return 72;
        }
        if (item instanceof Layer layer) {
            return 256 + 4L * layer.tiles();
        }
        if (item instanceof Mark mark) {
            return 256 + 20L * mark.tiles().size() + 96L * mark.values().size();
        }
        if (item instanceof Choice choice) {
            long bytes = 512;
            for (Candidate c : choice.candidates()) {
                bytes += 256 + 96L * (c.terms().size() + c.values().size());
                bytes += 24L * (c.line().size() + c.totalsByDepth().size());
            }
            return bytes;
        }
        return 192 + (item instanceof Value.Word word ? 2L * word.word().length() : 0);
    }
}
