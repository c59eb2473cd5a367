package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Scale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The tier that a queen played in each round so far. A queen has a turn in every round, so the index is the round. */
public record TierStrip(List<Cell> cells) {
    /**
     * @param tier from 1, and empty if her move was not graded
     * @param scale null if none of her landings was
     */
    public record Cell(
            int turn, int round, OptionalInt tier, @Nullable Scale scale, String bot, Label label) {
        static Cell of(Grading grading) {
            Choice choice = grading.choice();
            return new Cell(
                    grading.turn(),
                    grading.round(),
                    grading.playedTier(),
                    choice == null ? null : choice.scale(),
                    grading.bot(),
                    grading.label());
        }
    }

    /** The turns whose tier is worse than the last that the same bot gave her, in order. */
    public List<Cell> worsenings() {
        List<Cell> found = new ArrayList<>();
        Map<String, Integer> last = new HashMap<>();
        for (Cell cell : cells) {
            if (cell.tier().isPresent()) {
                Integer before = last.put(cell.bot(), cell.tier().getAsInt());
                if (before != null && cell.tier().getAsInt() > before) {
                    found.add(cell);
                }
            }
        }
        return found;
    }

    public Optional<Cell> worseningAfter(int turn) {
        return worsenings().stream().filter(cell -> cell.turn() > turn).findFirst();
    }

    public Optional<Cell> worseningBefore(int turn) {
        return worsenings().stream().filter(cell -> cell.turn() < turn).reduce((earlier, later) -> later);
    }
}
