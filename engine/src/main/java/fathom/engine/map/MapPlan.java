package fathom.engine.map;

import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.io.InputException;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * The broad choices behind a generated map.
 *
 * @param seed decides all the details
 * @param rich whether pearls are plentiful or sparse
 * @param first the team of dragon 0
 */
public record MapPlan(long seed, String name, MapKind kind, Torus size, Symmetry symmetry, boolean rich, Team first) {
    public static final int SHORTEST_SIDE = 10;
    public static final int LONGEST_SIDE = 64;

    public MapPlan {
        if (Math.min(size.width(), size.height()) < SHORTEST_SIDE
                || Math.max(size.width(), size.height()) > MapParser.LONGEST_SIDE) {
            throw new InputException(
                    "a generated map's sides must be from " + SHORTEST_SIDE + " to " + MapParser.LONGEST_SIDE);
        }
        if (symmetry == Symmetry.NONE) {
            throw new InputException("a generated map needs a symmetry to be fair: x, y or xy");
        }
    }

    /** Sides are from 10 to 64, as in the contest. Consecutive seeds take the kinds in turn. */
    public static MapPlan of(long seed) {
        Random random = random(~seed);
        MapKind kind = MapKind.values()[(int) Long.remainderUnsigned(seed, MapKind.values().length)];
        int width = SHORTEST_SIDE + random.nextInt(LONGEST_SIDE - SHORTEST_SIDE + 1);
        int height = random.nextInt(3) == 0 ? width : width * (45 + random.nextInt(75)) / 100;
        Torus size = new Torus(width, Math.max(SHORTEST_SIDE, Math.min(LONGEST_SIDE, height)));
        Symmetry symmetry = switch (random.nextInt(4)) {
            case 0 -> Symmetry.X;
            case 1 -> Symmetry.Y;
            default -> Symmetry.XY;
        };
        return new MapPlan(
                seed, name(kind, seed), kind, size, symmetry, random.nextBoolean(), Team.of(random.nextInt(2)));
    }

    /** For example, {@code maze-12}. */
    public static String name(MapKind kind, long seed) {
        return kind.word() + "-" + Long.toUnsignedString(seed);
    }

    // Random's algorithm is fixed by its specification, but it starts alike for neighbouring seeds.
    static Random random(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }
}
