package fathom.bot.world;

import fathom.bot.maths.Decay;
import fathom.engine.api.Rules;

/** How likely each tile is to hold a pearl. Nothing is stored but what was seen; beliefs fade as they are asked for. */
public final class Pearls {
    private static final Decay STILL_THERE = new Decay(0.943, 100);
    private static final Decay STILL_UNFOUND = new Decay(0.993, Rules.ROUNDS);
    private static final int TILES_FOR_PRIOR = 30;

    private final Coverage coverage;
    private final Beds beds;
    private final boolean[] hadPearl;
    // A spawn out of view whose countdown has since been replaced by the mirror bed's.
    private final short[] spawned;
    private int round;
    private double unseenBed;
    private double unseenTile;

    Pearls(Grid grid, Coverage coverage, Beds beds) {
        this.coverage = coverage;
        this.beds = beds;
        hadPearl = new boolean[grid.tiles()];
        spawned = new short[grid.tiles()];
    }

    /** Whether a pearl is in view on this tile. */
    public boolean isAt(int tile) {
        return hadPearl[tile] && coverage.inView(tile);
    }

    public double belief(int tile) {
        int seen = coverage.lastSeen(tile);
        if (seen == round) {
            return hadPearl[tile] ? 1 : 0;
        }
        double remembered = hadPearl[tile] ? STILL_THERE.after(round - seen) : 0;
        if (!beds.isBed(tile)) {
            return seen == Coverage.NEVER ? unseenTile : remembered;
        }
        int due = beds.due(tile);
        int spawn = due <= round ? due : spawned[tile];
        if (spawn > Math.max(0, seen)) {
            return Math.max(remembered, STILL_UNFOUND.after(round - spawn));
        }
        if (seen == Coverage.NEVER) {
            return beds.isFountain(tile) ? 1 : unseenBed;
        }
        return remembered;
    }

    boolean wasAt(int tile) {
        return hadPearl[tile];
    }

    void see(int tile, boolean pearl) {
        hadPearl[tile] = pearl;
    }

    /** Moves the next spawn of a bed out of view, and remembers one that it has had meanwhile. */
    void reschedule(int tile, int due, int now) {
        if (beds.due(tile) <= now) {
            spawned[tile] = (short) beds.due(tile);
        }
        beds.setDue(tile, due);
    }

    /** Works out what an unseen tile is likely to hold, from the share of beds among those seen. */
    void endSight(int newRound) {
        round = newRound;
        unseenBed = 0.2 * Math.min(1, (round + 1) / beds.meanGap());
        unseenTile = coverage.tilesSeen() < TILES_FOR_PRIOR ? 0 : unseenBed * beds.watched() / coverage.tilesSeen();
    }
}
