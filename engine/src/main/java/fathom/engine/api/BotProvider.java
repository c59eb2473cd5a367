package fathom.engine.api;

import java.util.List;

/** A Java bot, as {@link java.util.ServiceLoader} finds it. */
public interface BotProvider {
    String name();

    /** Every number that can be set from outside. */
    default List<Weight> weights() {
        return List.of();
    }

    /** The presets, such as the {@code fast} of {@code builtin:fast}. With none named, weights have their defaults. */
    default List<Level> levels() {
        return List.of();
    }

    /** Makes the mind of one dragon. It must share nothing that changes with any other. */
    Bot newBot(Settings settings);
}
