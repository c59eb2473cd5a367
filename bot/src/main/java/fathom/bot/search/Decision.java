package fathom.bot.search;

import fathom.bot.world.Grid;
import fathom.engine.api.Action;
import org.jspecify.annotations.Nullable;

/**
 * An action, and what the dragon shows of it.
 *
 * @param label a word or two for the indicator
 * @param target the tile to draw a line to, or {@link Grid#NOWHERE}
 * @param note a line for the log, for a decision worth one
 */
public record Decision(
        Action action, String label, int target, @Nullable String note) {
    public static Decision of(Action action, String label) {
        return new Decision(action, label, Grid.NOWHERE, null);
    }

    public Decision at(int tile) {
        return new Decision(action, label, tile, note);
    }

    public Decision noting(String text) {
        return new Decision(action, label, target, text);
    }
}
