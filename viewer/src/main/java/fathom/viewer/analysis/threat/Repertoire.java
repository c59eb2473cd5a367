package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The actions that a dragon would survive, made as they are asked for: moves from the shortest up, and then splits.
 * Of the moves that leave the same body and eat the same pearls, it gives one.
 */
public final class Repertoire {
    /**
     * How much of it to give, since a long dragon has billions of sprints.
     *
     * @param steps the longest move
     * @param ways how many moves may end on one tile
     */
    public record Breadth(int steps, int ways, boolean splits) {
        public static final Breadth ALL = new Breadth(Trail.MOST_STEPS, Integer.MAX_VALUE, true);
    }

    /** What a move leaves: the tiles that it entered and still covers, and how many old segments follow. */
    private record Shape(List<Integer> entered, int kept, Set<Integer> eaten) {}

    /** The tiles that a strike passes on its way to one, and the pearls that the move which it struck had eaten. */
    private record Lane(List<Integer> tiles, Set<Integer> eaten) {}

    private static final int MOST_LANES = 24;

    private final Board board;
    private final Dragon dragon;
    private final Breadth breadth;
    private final Trail trail;
    private final Map<Integer, Integer> ways = new HashMap<>();
    private final Map<Integer, List<Lane>> lanes = new HashMap<>();
    private List<Moves.Path> paths;
    private List<Shape> shapes = List.of();
    private int given;
    private int nextSplit = Rules.SHORTEST_DRAGON;
    private boolean complete = true;

    /** The board must not change while this is in use. */
    public Repertoire(Board board, int id, Breadth breadth) {
        this.board = board;
        this.breadth = breadth;
        dragon = board.dragon(id);
        trail = new Trail(board);
        trail.begin(Striker.whole(dragon));
        paths = List.of(new Moves.Path("", dragon.head(), 0));
        given = paths.size();
    }

    /** Null when there are no more. */
    public @Nullable Action next() {
        if (given == paths.size() && !paths.isEmpty()) {
            lengthen();
        }
        if (given < paths.size()) {
            return new Action.Move(paths.get(given++).letters());
        }
        if (!Moves.canSplit(board, dragon) || nextSplit > dragon.length() - Rules.SHORTEST_DRAGON) {
            return null;
        }
        complete &= breadth.splits();
        return breadth.splits() ? new Action.Split(nextSplit++) : null;
    }

    /** Whether the breadth has left nothing out so far. */
    public boolean isComplete() {
        return complete;
    }

    /** Takes note of the strikes on the landing of the move last given. */
    public void struckBy(List<Strike> strikes) {
        for (Strike strike : paths.isEmpty() ? List.<Strike>of() : strikes) {
            List<Integer> path = strike.path();
            // Any strike could as well have stopped short.
            for (int end = 1; end < path.size(); end++) {
                List<Lane> known = lanes.computeIfAbsent(path.get(end), tile -> new ArrayList<>());
                Lane lane = new Lane(path.subList(1, end), shapes.get(given - 1).eaten());
                if (known.size() < MOST_LANES && !known.contains(lane)) {
                    known.add(lane);
                }
            }
        }
    }

    /** Whether a strike that has been noted also hits the move last given, which then need not be played. */
    public boolean isKnownToBeStruck() {
        if (paths.isEmpty()) {
            return false;
        }
        Shape shape = shapes.get(given - 1);
        for (Lane lane : lanes.getOrDefault(paths.get(given - 1).tile(), List.of())) {
            if (isOpen(lane, shape)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOpen(Lane lane, Shape shape) {
        for (Integer tile : lane.tiles()) {
            // The trail stands at its start, so it frees the old segments from the tail up.
            boolean kept = board.covers(dragon, tile) && trail.freedAt(tile) > dragon.length() - shape.kept();
            if (kept
                    || shape.entered().contains(tile)
                    || (board.hasPearl(tile)
                            && shape.eaten().contains(tile) != lane.eaten().contains(tile))) {
                return false;
            }
        }
        return true;
    }

    private void lengthen() {
        List<Moves.Path> kept = new ArrayList<>();
        Set<Shape> seen = new HashSet<>();
        shapes = new ArrayList<>();
        for (Moves.Path path : Moves.longer(paths, board.map().terrain(), trail)) {
            Shape shape = shape(path);
            if (!seen.add(shape)) {
                continue;
            }
            if (path.letters().length() <= breadth.steps()
                    && ways.merge(path.tile(), 1, Integer::sum) <= breadth.ways()) {
                kept.add(path);
                shapes.add(shape);
            } else {
                complete = false;
            }
        }
        paths = kept;
        given = 0;
    }

    private Shape shape(Moves.Path path) {
        int steps = path.letters().length();
        int length = dragon.length() + steps - trail.sprint().dropped(steps, path.cost());
        List<Integer> body = new ArrayList<>();
        Set<Integer> eaten = new HashSet<>();
        int tile = dragon.head();
        for (int step = 0; step < steps; step++) {
            tile = board.map()
                    .terrain()
                    .next(tile, Direction.ofLetter(path.letters().charAt(step)));
            if (step >= steps - length) {
                body.add(tile);
            }
            if (board.hasPearl(tile)) {
                eaten.add(tile);
            }
        }
        return new Shape(body, Math.max(0, length - steps), eaten);
    }
}
