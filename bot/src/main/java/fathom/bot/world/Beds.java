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
    private final int[] countInSector = new int[Heat.SECTORS];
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

    /** The known beds of a heat sector that are not slow. */
    public int countIn(int sector) {
        return countInSector[sector];
    }

    /** The fastest of them. */
    public int anchorIn(int sector) {
        return anchors[sector];
    }

    /** Takes a report of a fountain on a tile that this dragon has not seen. */
    public void hearFountain(int tile, int gap, int round, long sonar) {
        if (!isFountain(tile)) {
            setGap(tile, gap);
            draws[tile] = DRAWS_TO_JUDGE;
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
        setGap(tile, gap);
        due[tile] = (short) fires;
        draws[tile] = (byte) Math.min(DRAWS_TO_JUDGE, draws[tile] + 1);
        if (isFountain(tile) && !wasFountain) {
            list(new Fountain(tile, round, 0));
        } else if (wasFountain && !isFountain(tile)) {
            unlist(tile);
        }
    }

    /** A bed and its image share one countdown. */
    void copy(int from, int image) {
        if (isBed(from)) {
            setGap(image, gaps[from]);
            due[image] = due[from];
            draws[image] = draws[from];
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
        if (isBed(tile) && gaps[tile] <= SLOW_GAP) {
            int sector = Heat.sector(grid, tile);
            countInSector[sector] = Math.max(0, countInSector[sector] - 1);
        }
        gaps[tile] = 0;
        due[tile] = 0;
        draws[tile] = 0;
    }

    private void setGap(int tile, int gap) {
        if (gaps[tile] == 0 && gap <= SLOW_GAP) {
            int sector = Heat.sector(grid, tile);
            if (countInSector[sector]++ == 0 || gap < gaps[anchors[sector]]) {
                anchors[sector] = tile;
            }
        }
        gaps[tile] = (short) gap;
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
