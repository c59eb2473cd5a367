package fathom.engine.map;

import fathom.engine.api.Symmetry;
import fathom.engine.api.Torus;
import java.util.Arrays;
import java.util.Collections;

/** A sketch's beds. A layout says only how they compare, and their gaps follow from how rich the map should be. */
final class Beds {
    enum Yield {
        NONE(0),
        THIN(1),
        PLAIN(12),
        LUSH(60),
        /** Spawns every round, however poor the map. */
        FOUNTAIN(0);

        private final int share;

        Yield(int share) {
            this.share = share;
        }
    }

    private static final int LEAST_MEAN_GAP = 3;
    private static final int MOST_MEAN_GAP = 1500;
    private static final int MOST_STEADY_GAP = 80;

    private final Torus torus;
    private final Symmetry symmetry;
    private final Yield[] yields;

    Beds(Torus torus, Symmetry symmetry) {
        this.torus = torus;
        this.symmetry = symmetry;
        yields = new Yield[torus.tiles()];
        Arrays.fill(yields, Yield.NONE);
    }

    /** Never makes a bed poorer. */
    void sow(Yield yield, int... tiles) {
        for (int tile : tiles) {
            if (yield.compareTo(yields[tile]) > 0) {
                yields[tile] = yield;
                yields[symmetry.mirror(torus, tile)] = yield;
            }
        }
    }

    /** False if a cramped board left out what the kind is about. */
    boolean suit(MapKind kind) {
        Yield best = Collections.max(Arrays.asList(yields));
        Yield needed = switch (kind) {
            case FOUNTAINS -> Yield.FOUNTAIN;
            case LANES, VAULTS -> Yield.LUSH;
            default -> Yield.PLAIN;
        };
        return best.compareTo(needed) >= 0;
    }

    /** @param steady whether a fast bed's gaps stay near their mean, or run from 1 to twice that */
    void plant(MapBuilder builder, double pearlsPerRound, boolean steady) {
        int shares = Arrays.stream(yields).mapToInt(yield -> yield.share).sum();
        for (int tile = 0; tile < yields.length; tile++) {
            if (yields[tile] == Yield.FOUNTAIN) {
                builder.bed(tile, 1, 1);
            } else if (yields[tile] != Yield.NONE) {
                long ideal = Math.round(shares / (pearlsPerRound * yields[tile].share));
                int mean = (int) Math.max(LEAST_MEAN_GAP, Math.min(MOST_MEAN_GAP, ideal));
                int least = steady && mean <= MOST_STEADY_GAP ? mean * 2 / 3 : 1;
                builder.bed(tile, least, 2 * mean - least);
            }
        }
    }
}
