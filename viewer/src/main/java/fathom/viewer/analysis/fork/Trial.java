package fathom.viewer.analysis.fork;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Moves;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * An action tried on a copy of the board, for a person to weigh before playing it.
 *
 * @param cost what it does to the dragon's length, in words
 */
public record Trial(Landing landing, String cost) {
    public static Trial of(Board board, int dragon, Action action) {
        Landing landing = Landing.of(board, dragon, action);
        int length = board.dragon(dragon).length();
        if (landing.death() != null) {
            return new Trial(landing, "it costs all " + length + " segments");
        }
        int after = Landing.boardAfter(board, dragon, action).dragon(dragon).length();
        if (!(action instanceof Action.Move move)) {
            return new Trial(landing, "it keeps " + after + " of " + length + " segments, and stays where it is");
        }
        int paid = Math.max(0, move.steps() - Rules.freeSteps(length));
        int eaten = after - length + paid;
        return new Trial(
                landing,
                (paid == 0 ? "free" : paid + " paid " + (paid == 1 ? "step" : "steps"))
                        + (eaten == 0 ? "" : ", eats " + eaten)
                        + (after == length ? "; length stays " : "; length " + length + " to ")
                        + after);
    }

    /**
     * What pointing at a tile means: a split at that segment of the dragon's own body, or else the shortest way there,
     * whose last step may be fatal.
     */
    public static Optional<Action> towards(Board board, int id, int tile) {
        Dragon dragon = board.dragon(id);
        for (int kept = Rules.SHORTEST_DRAGON; kept <= dragon.length() - Rules.SHORTEST_DRAGON; kept++) {
            if (dragon.segment(kept) == tile) {
                return Optional.of(new Action.Split(dragon.length() - kept));
            }
        }
        Map<Integer, String> ways = new LinkedHashMap<>(Map.of(dragon.head(), ""));
        for (Moves.Option option : Moves.of(board, id).options()) {
            if (option.action() instanceof Action.Move move) {
                ways.putIfAbsent(option.tile(), move.letters());
            }
        }
        if (ways.containsKey(tile)) {
            return Optional.of(ways.get(tile)).filter(way -> !way.isEmpty()).map(Action.Move::new);
        }
        Terrain terrain = board.map().terrain();
        return oneMore(ways, (from, step) -> terrain.next(from, step) == tile)
                .or(() -> oneMore(ways, (from, step) -> terrain.torus().neighbour(from, step) == tile));
    }

    private static Optional<Action> oneMore(Map<Integer, String> ways, BiPredicate<Integer, Direction> arrives) {
        for (Map.Entry<Integer, String> way : ways.entrySet()) {
            for (Direction step : Direction.ALL) {
                if (arrives.test(way.getKey(), step)) {
                    return Optional.of(new Action.Move(way.getValue() + step.letter()));
                }
            }
        }
        return Optional.empty();
    }
}
