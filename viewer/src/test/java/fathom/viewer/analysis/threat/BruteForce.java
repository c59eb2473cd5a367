package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Every move of one dragon, step by step as the rulebook has it, with none of the search's reasoning. */
public final class BruteForce {
    /** The dragons whose heads it can hit. */
    final Set<Integer> victims = new HashSet<>();

    /** The fewest steps to each tile that it can land on. */
    final Map<Integer, Integer> landings = new HashMap<>();

    private final Board board;
    private final Board others;
    private final Dragon mover;
    private final Deque<Integer> body = new ArrayDeque<>();

    BruteForce(Board board, int id) {
        this.board = board;
        mover = board.dragon(id);
        others = board.copy();
        others.remove(others.dragon(id));
        Arrays.stream(mover.body()).forEach(body::add);
        move(1);
    }

    /** The victims of every move after every chain of splits. */
    public static Set<Integer> victims(Board board, int id) {
        Set<Integer> victims = new BruteForce(board, id).victims;
        for (int size = 2; size <= board.dragon(id).length() - 2; size++) {
            Board after = Landing.boardAfter(board, id, new Action.Split(size));
            if (after.isAlive(id)) {
                victims(after, board.nextId()).stream()
                        .filter(victim -> victim != id && board.isAlive(victim))
                        .forEach(victims::add);
            }
        }
        return victims;
    }

    private void move(int step) {
        boolean paid = step > Rules.freeSteps(mover.length());
        if (paid && body.size() <= 2) {
            return;
        }
        for (Direction direction : Direction.ALL) {
            int tile = board.map().terrain().next(body.getFirst(), direction);
            if (tile == Terrain.BLOCKED || body.contains(tile)) {
                continue;
            }
            if (!others.isOccupied(tile)) {
                enter(tile, step, paid);
                continue;
            }
            Dragon met = others.dragon(others.occupant(tile));
            if (met.head() == tile) {
                victims.add(met.id());
            }
        }
    }

    private void enter(int tile, int step, boolean paid) {
        boolean eats = others.hasPearl(tile);
        others.setPearl(tile, false);
        body.addFirst(tile);
        Deque<Integer> dropped = new ArrayDeque<>(2);
        for (int i = (eats ? 0 : 1) + (paid ? 1 : 0); i > 0; i--) {
            dropped.addFirst(body.removeLast());
        }
        landings.merge(tile, step, Math::min);
        move(step + 1);
        body.addAll(dropped);
        body.removeFirst();
        others.setPearl(tile, eats);
    }
}
