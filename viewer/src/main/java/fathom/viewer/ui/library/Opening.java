package fathom.viewer.ui.library;

import fathom.engine.api.Team;
import fathom.engine.replay.Item;
import fathom.engine.rules.Board;
import fathom.viewer.analysis.library.Loss;
import fathom.viewer.analysis.library.Row;
import org.jspecify.annotations.Nullable;

/**
 * A game of a library, and where to open it.
 *
 * @param dragon the one to focus, or {@link Board#NOBODY}
 * @param side the user's team, or null to leave that to the file
 */
public record Opening(
        Item item, int moment, int dragon, @Nullable Team side) {
    /** A loss opens at its deciding moment, and any other game at its start. */
    static Opening of(Row row) {
        Loss loss = row.loss();
        return new Opening(
                row.item(),
                loss == null ? 0 : loss.moment(),
                loss == null ? Board.NOBODY : loss.dragon(),
                row.result().counts() ? row.side() : null);
    }
}
