package fathom.engine.api.trace;

import fathom.engine.api.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One recorded step of a turn's thinking.
 *
 * @param action what it set the action to, or null if it left the action alone
 */
public record Stage(String name, List<Item> items, @Nullable Action action) {
    public Stage {
        items = List.copyOf(items);
    }
}
