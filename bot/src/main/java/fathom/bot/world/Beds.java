package fathom.bot.world;

import java.util.ArrayList;
import java.util.List;

/** Which tiles are beds, when each fires next, and how often. Countdowns are kept as rounds, so none needs ticking. */
public final class Beds {
    /** A bed that fires less often than this is not worth a journey. */
    public static final int SLOW_GAP = 150;

    /** The longest gap of a fountain. */
    public static final int FOUNTAIN_GAP = 10;

    private static final int MOST_FOUNTAINS = 64;
    private static final int FAR_FUTURE = 10_000;
    private static final int DRAWS_TO_JUDGE = 2;

    private final Grid grid;
    // The largest countdown read; 0 where there is no bed.
    private final short[] gaps;
    private final short[] due;
    private final byte[] draws;
    private final List<Fountain> fountains = new ArrayList<>();
    private final double[] rateInSector = new double[Heat.SECTORS];
    private final int[] anchors = new int[Heat.SECTORS];
    private int watched;
    private long gapSum;
    private double income;

    /** A bed that refills within {@link #FOUNTAIN_GAP} rounds; {@code sonar} is 0 unless it was heard of. */
    public record Fountain(int tile, int round, long sonar) {}

    Beds(Grid grid) {
        this.grid = grid;
        gaps = new short[grid.tiles()];
        due = new short[grid.tiles()];
        draws = new byte[grid.tiles()];
    }

    public boolean isBed(int tile) {
        return gaps[tile] != 0;
    }

    /** An estimate of the rounds between two pearls, or 0 for a tile that is no bed. */
    public int gap(int tile) {
        return gaps[tile];
    }

    /** The round of the latest spawn known, past or to come; 0 if none is. */
    public int due(int tile) {
        return due[tile];
    }

    /** One low countdown may be the end of a long wait, so it takes two draws to tell. */
    public boolean isFountain(int tile) {
        return draws[tile] >= DRAWS_TO_JUDGE && gaps[tile] <= FOUNTAIN_GAP;
    }

    public List<Fountain> fountains() {
        return fountains;
    }

    /** The beds that this dragon has seen itself. */
    public int watched() {
        return watched;
    }

    /** Their mean gap, at least 5. */
    public double meanGap() {
        return Math.max(5, (double) gapSum / Math.max(1, watched));
    }

    /** The pearls that they yield in a round. */
    public double income() {
        return income;
    }

    /** The pearls that a tile is expected to bring in a round. One draw alone may flatter a slow bed. */
    public double rate(int tile) {
        return gaps[tile] == 0 ? 0 : 1.0 / (gaps[tile] + (draws[tile] < DRAWS_TO_JUDGE ? FOUNTAIN_GAP : 0));
    }

    /** The same for all the known beds of a heat sector. */
    public double rateIn(int sector) {
        return rateInSector[sector];
    }

    /** The fastest of them. */
    public int anchorIn(int sector) {
        return anchors[sector];
    }

    /** Takes a report of a fountain on a tile that this dragon has not seen. */
    public void hearFountain(int tile, int gap, int round, long sonar) {
        if (!isFountain(tile)) {
            set(tile, gap, DRAWS_TO_JUDGE);
            list(new Fountain(tile, round, sonar));
        }
    }

    void see(int tile, int countdown, int round, boolean firstSight) {
        if (firstSight) {
            forget(tile);
        }
        if (countdown <= 0) {
            return;
        }
        int fires = round + Math.min(countdown, FAR_FUTURE);
        if (due[tile] == fires && draws[tile] > 0) {
            return;
        }
        boolean wasFountain = isFountain(tile);
        int old = gaps[tile];
        int gap = Math.max(old, fires - round);
        watched += old == 0 ? 1 : 0;
        gapSum += gap - old;
        income += 1.0 / gap - (old == 0 ? 0 : 1.0 / old);
        set(tile, gap, Math.min(DRAWS_TO_JUDGE, draws[tile] + 1));
        due[tile] = (short) fires;
        if (isFountain(tile) && !wasFountain) {
            list(new Fountain(tile, round, 0));
        } else if (wasFountain && !isFountain(tile)) {
            unlist(tile);
        }
    }

    /** A bed and its image share one countdown. */
    void copy(int from, int image) {
        if (isBed(from)) {
            set(image, gaps[from], draws[from]);
            due[image] = due[from];
        }
    }

    void setDue(int tile, int round) {
        due[tile] = (short) round;
    }

    /** Drops what was only mirrored or heard. */
    void forget(int tile) {
        if (isFountain(tile)) {
            unlist(tile);
        }
        set(tile, 0, 0);
        due[tile] = 0;
    }

    private void set(int tile, int gap, int drawsSeen) {
        if (gap == gaps[tile] && drawsSeen == draws[tile]) {
            return;
        }
        int sector = Heat.sector(grid, tile);
        rateInSector[sector] -= rate(tile);
        gaps[tile] = (short) gap;
        draws[tile] = (byte) drawsSeen;
        rateInSector[sector] += rate(tile);
        if (Heat.sector(grid, anchors[sector]) != sector || rate(tile) > rate(anchors[sector])) {
            anchors[sector] = tile;
        }
    }

    private void list(Fountain fountain) {
        if (fountains.size() < MOST_FOUNTAINS) {
            fountains.add(fountain);
        }
    }

    private void unlist(int tile) {
        fountains.removeIf(fountain -> fountain.tile() == tile);
    }
}
