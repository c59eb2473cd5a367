package fathom.viewer.analysis.threat;

import fathom.engine.api.Direction;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The water around a head while all the others stand still.
 *
 * @param exits the steps that it would survive
 * @param blocks what stands on each other side
 * @param room the tiles that it can reach with every body as a wall, counted up to its length + {@link #SPARE_ROOM}
 * @param roomCapped whether the count stopped there
 * @param walledInBy the dragons that border the room, itself included, by id; none if the count stopped
 * @param stepsLeft how many single steps in a row it can survive, with its tail following, up to {@link #HORIZON}
 */
public record Space(
        List<Direction> exits,
        List<Block> blocks,
        int room,
        boolean roomCapped,
        List<Integer> walledInBy,
        int stepsLeft) {
    public static final int SPARE_ROOM = 8;
    public static final int HORIZON = 12;

    /**
     * @param tile {@link Terrain#BLOCKED} for kelp
     * @param dragon {@link Board#NOBODY} for kelp; it may be the dragon itself
     */
    public record Block(Direction side, int tile, int dragon) {
        public boolean isKelp() {
            return tile == Terrain.BLOCKED;
        }
    }

    public Space {
        exits = List.copyOf(exits);
        blocks = List.copyOf(blocks);
        walledInBy = List.copyOf(walledInBy);
    }

    /** What stands on each side of a head that a step cannot survive. */
    public static List<Block> blocks(Board board, Dragon dragon) {
        List<Block> blocks = new ArrayList<>();
        for (Direction side : Direction.ALL) {
            int tile = board.map().terrain().next(dragon.head(), side);
            if (tile == Terrain.BLOCKED) {
                blocks.add(new Block(side, tile, Board.NOBODY));
            } else if (board.isOccupied(tile)) {
                blocks.add(new Block(side, tile, board.covers(dragon, tile) ? dragon.id() : board.occupant(tile)));
            }
        }
        return blocks;
    }

    /** The sides that these blocks leave open. */
    public static List<Direction> exits(List<Block> blocks) {
        List<Direction> exits = new ArrayList<>(Direction.ALL);
        blocks.forEach(block -> exits.remove(block.side()));
        return exits;
    }

    public static Space around(Board board, Dragon dragon) {
        List<Block> blocks = blocks(board, dragon);
        int most = dragon.length() + SPARE_ROOM;
        SortedSet<Integer> walls = new TreeSet<>();
        int room = Math.min(most, flood(board, dragon.head(), most, walls));
        Trail trail = new Trail(board);
        trail.begin(Striker.whole(dragon));
        return new Space(
                exits(blocks),
                blocks,
                room,
                room == most,
                room == most ? List.of() : List.copyOf(walls),
                longestWalk(board.map().terrain(), trail));
    }

    private static int flood(Board board, int head, int most, SortedSet<Integer> walls) {
        BitSet seen = new BitSet();
        Frontier frontier = new Frontier();
        seen.set(head);
        frontier.add(head, false);
        int room = 0;
        while (room < most && !frontier.isEmpty()) {
            int tile = frontier.take();
            for (Direction side : Direction.ALL) {
                int next = board.map().terrain().next(tile, side);
                if (next == Terrain.BLOCKED || seen.get(next)) {
                    continue;
                }
                seen.set(next);
                if (board.isOccupied(next)) {
                    walls.add(board.occupant(next));
                } else {
                    room++;
                    frontier.add(next, false);
                }
            }
        }
        return room;
    }

    // Single steps are never paid for, so the tail drops one segment for each that eats nothing.
    private static int longestWalk(Terrain terrain, Trail trail) {
        int longest = trail.steps();
        for (int side = 0; side < 4 && longest < HORIZON; side++) {
            int tile = terrain.next(trail.head(), Direction.of(side));
            if (tile != Terrain.BLOCKED && trail.freedAt(tile) <= trail.cost()) {
                trail.step(Direction.of(side));
                longest = Math.max(longest, longestWalk(terrain, trail));
                trail.back();
            }
        }
        return longest;
    }
}
