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

    private record Shape(int cost, List<Integer> body, Set<Integer> eaten) {}

    private final Board board;
    private final Dragon dragon;
    private final Breadth breadth;
    private final Trail trail;
    private final Map<Integer, Integer> ways = new HashMap<>();
    private List<Moves.Path> paths;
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

    private void lengthen() {
        List<Moves.Path> kept = new ArrayList<>();
        Set<Shape> shapes = new HashSet<>();
        for (Moves.Path path : Moves.longer(paths, board.map().terrain(), trail)) {
            if (!shapes.add(shape(path))) {
                continue;
            }
            if (path.letters().length() <= breadth.steps()
                    && ways.merge(path.tile(), 1, Integer::sum) <= breadth.ways()) {
                kept.add(path);
            } else {
                complete = false;
            }
        }
        paths = kept;
        given = 0;
    }

    // Among moves of as many steps, the cost fixes how much of the old body is left.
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
        return new Shape(path.cost(), body, eaten);
    }
}
