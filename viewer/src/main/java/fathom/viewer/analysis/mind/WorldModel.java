package fathom.viewer.analysis.mind;

import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.rules.Board;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What one dragon believed as a turn began, held against the board of that moment. */
public final class WorldModel {
    private final List<Judged> beliefs;
    private final Board board;
    private final int dragon;
    private final int head;
    private final int[] counts = new int[Verdict.values().length];

    WorldModel(List<Judged> beliefs, Board board, int dragon) {
        this.dragon = dragon;
        head = board.dragon(dragon).head();
        this.beliefs = beliefs;
        this.board = board;
        beliefs.forEach(judged -> counts[judged.verdict().ordinal()]++);
    }

    /** In the order of the trace. */
    public List<Judged> beliefs() {
        return beliefs;
    }

    public WorldModel only(List<Belief> known) {
        Set<Belief> kept = new HashSet<>(known);
        return new WorldModel(
                beliefs.stream()
                        .filter(judged -> kept.contains(judged.belief()))
                        .toList(),
                board,
                dragon);
    }

    public int count(Verdict verdict) {
        return counts[verdict.ordinal()];
    }

    /** The beliefs that are drawn on a tile or at one of its four edges. */
    public List<Judged> at(int tile) {
        Torus torus = board.map().torus();
        return beliefs.stream()
                .filter(judged -> judged.tile() == tile
                        || (judged.side() != null
                                && judged.tile() != Judged.NOWHERE
                                && torus.neighbour(judged.tile(), judged.side()) == tile))
                .toList();
    }

    /** The stale and the wrong: heads and deaths first, and then the nearest to the dragon's own head. */
    public List<Judged> untrue() {
        return beliefs.stream()
                .filter(Judged::isUntrue)
                .sorted(Comparator.comparing((Judged judged) ->
                                !(judged.belief() instanceof Belief.Head || judged.belief() instanceof Belief.Dead))
                        .thenComparingInt(judged -> distance(judged.tile())))
                .toList();
    }

    /** For example {@code the head of dragon 7 is at (3,4), seen 2 rounds ago: stale, it is at (5,4)}. */
    public String describe(Judged judged) {
        return BeliefText.describe(judged, board.map().torus(), board.round())
                + (judged.isUntrue() ? ", " + BeliefText.truth(judged, board) : "");
    }

    private int distance(int tile) {
        Torus torus = board.map().torus();
        return Math.abs(torus.dx(head, tile)) + Math.abs(torus.dy(head, tile));
    }
}
