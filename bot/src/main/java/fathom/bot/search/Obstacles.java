package fathom.bot.search;

import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import java.util.Arrays;

/**
 * The tiles that dragons cover, and the move from which each is clear again. Moves count from 0, the real one. There
 * are two clocks: our own tail keeps pace with our steps, and other tails with the rounds.
 */
public final class Obstacles {
    private static final int FOR_EVER = 30_000;
    /** A clock by which every body has gone. */
    public static final int GONE = FOR_EVER;

    // Positive for our body, negative for another's, 0 for a free tile.
    private final short[] clearAt;
    private int[] covered = new int[64];
    private int count;

    Obstacles(int tiles) {
        clearAt = new short[tiles];
    }

    public boolean isClear(int tile, int ownClock, int theirClock) {
        int at = clearAt[tile];
        return at == 0 || (at > 0 ? at <= ownClock : -at <= theirClock);
    }

    public boolean isEmpty(int tile) {
        return clearAt[tile] == 0;
    }

    void build(World world) {
        while (count > 0) {
            clearAt[covered[--count]] = 0;
        }
        for (Sighting other : world.view.others()) {
            for (int i = 0; i < other.visible(); i++) {
                // One move of slack, since it may eat or split.
                cover(other.segment(i), other.isTailInView() ? i - other.visible() - 1 : -FOR_EVER);
            }
            int neck = other.linked() == 1 ? world.terrain.landing(other.head(), other.facing() ^ 2) : -1;
            if (neck >= 0 && !world.coverage.inView(neck)) {
                cover(neck, -FOR_EVER);
            }
        }
        Sighting self = world.view.self();
        for (int i = 0; i < self.visible(); i++) {
            cover(self.segment(i), Math.max(1, world.length() - world.body.known()));
        }
        // The engine tests a step before the tail moves, so even the last segment blocks move 0.
        for (int i = world.body.known() - 1; i >= 0; i--) {
            cover(world.body.segment(i), world.length() - i);
        }
    }

    /** Sets a tile for a moment, and returns what to set it back to. */
    int swap(int tile, int value) {
        int old = clearAt[tile];
        clearAt[tile] = (short) value;
        return old;
    }

    private void cover(int tile, int value) {
        if (count == covered.length) {
            covered = Arrays.copyOf(covered, 2 * count);
        }
        covered[count++] = tile;
        clearAt[tile] = (short) Math.min(value, FOR_EVER);
    }
}
