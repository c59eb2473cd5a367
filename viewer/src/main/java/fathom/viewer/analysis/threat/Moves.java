package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import fathom.engine.io.Cancel;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The tiles on which a dragon can end its turn alive, nearest first, each with the action that takes the fewest steps
 * and, of those, eats the most. Its own tile stands for {@code SPLIT 2} where that is legal. {@link Landing#of} says
 * how dangerous each is.
 *
 * @param complete false if a bound was reached, so that there may be more tiles
 */
public record Moves(List<Option> options, boolean complete) {
    public static final int MOST_TILES = 200;
    private static final int MOST_STEPS = 64;
    private static final int MOST_PATHS = 2000;

    /** @param paidSteps how many of its steps cost a segment */
    public record Option(int tile, Action action, int paidSteps) {}

    record Path(String letters, int tile, int cost) {}

    public Moves {
        options = List.copyOf(options);
    }

    public static Moves of(Board board, int id) {
        Dragon dragon = board.dragon(id);
        Map<Integer, Option> options = new LinkedHashMap<>();
        if (canSplit(board, dragon)) {
            options.put(dragon.head(), new Option(dragon.head(), new Action.Split(Rules.SHORTEST_DRAGON), 0));
        }
        Trail trail = new Trail(board);
        trail.begin(Striker.whole(dragon));
        List<Path> paths = List.of(new Path("", dragon.head(), 0));
        boolean complete = true;
        for (int steps = 1; !paths.isEmpty(); steps++) {
            Cancel.check();
            paths = longer(paths, board.map().terrain(), trail);
            int paid = Math.max(0, steps - trail.sprint().freeSteps());
            for (Path path : paths) {
                if (steps > MOST_STEPS || (options.size() == MOST_TILES && !options.containsKey(path.tile))) {
                    return new Moves(List.copyOf(options.values()), false);
                }
                options.computeIfAbsent(path.tile, tile -> new Option(tile, new Action.Move(path.letters), paid));
            }
            if (paths.size() > MOST_PATHS) {
                complete = false;
                Set<Integer> tiles = new HashSet<>();
                paths = paths.stream().filter(path -> tiles.add(path.tile)).toList();
            }
        }
        return new Moves(List.copyOf(options.values()), complete);
    }

    public static boolean canSplit(Board board, Dragon dragon) {
        return dragon.length() >= 2 * Rules.SHORTEST_DRAGON
                && board.unitCount(dragon.team()) < board.map().unitLimit();
    }

    /** Every path that is one step longer, cheapest first. */
    static List<Path> longer(List<Path> paths, Terrain terrain, Trail trail) {
        List<Path> longer = new ArrayList<>();
        for (Path path : paths) {
            if (path.cost > trail.sprint().budget()) {
                continue;
            }
            path.letters.chars().forEach(letter -> trail.step(Direction.ofLetter((char) letter)));
            for (Direction step : Direction.ALL) {
                int tile = terrain.next(path.tile, step);
                if (tile != Terrain.BLOCKED && trail.freedAt(tile) <= trail.dropped()) {
                    longer.add(new Path(path.letters + step.letter(), tile, path.cost + trail.costOf(tile)));
                }
            }
            trail.rewind();
        }
        longer.sort((one, other) -> Integer.compare(one.cost, other.cost));
        return longer;
    }
}
