package fathom.bot.prior;

import static fathom.engine.api.Observation.CELLS;
import static fathom.engine.api.Observation.SIDE;

import fathom.bot.maths.Decay;
import fathom.engine.api.Direction;
import fathom.engine.api.Echo;
import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import fathom.engine.api.Torus;
import java.util.Arrays;

/**
 * What a network is shown of one observation, in training and in play alike. The window is turned so that the dragon
 * faces up. Each cell has {@link #PLANES} numbers, and the {@link #SCALARS} follow. All are unsigned hundredths.
 */
public final class Features {
    public static final int PEARL = 0;
    public static final int BED = 1;
    public static final int BED_DUE = 2;
    public static final int SELF = 3;
    public static final int TEAMMATE = 4;
    public static final int ENEMY = 5;
    public static final int TEAMMATE_HEAD = 6;
    public static final int ENEMY_HEAD = 7;

    /** The first of four planes: the front, right, back and left side. */
    public static final int KELP = 8;

    /** The first of four, as for kelp. */
    public static final int PORTAL = 12;

    /** On another dragon's head: a quarter for facing our way, and a quarter more for each turn to the right. */
    public static final int FACING = 16;

    public static final int PLANES = 17;
    public static final int GRID = CELLS * PLANES;
    public static final int SCALARS = 11;
    public static final int SIZE = GRID + SCALARS;

    /** The byte that stands for 1. */
    public static final int ONE = 100;

    private static final int LATE_ROUND = 400;
    // e^(-1/8)
    private static final Decay DUE = new Decay(0.8824969025845955, 48);
    private static final int[][] TURNED = turnings();

    private Features() {}

    /** A direction as the dragon sees it: 0 forward, 1 right, 2 back, 3 left. */
    public static int relative(Direction direction, Direction facing) {
        return (direction.ordinal() - facing.ordinal()) & 3;
    }

    /** Fills {@link #SIZE} bytes. */
    public static void write(Observation view, byte[] out) {
        Arrays.fill(out, (byte) 0);
        int[] turned = TURNED[view.facing().ordinal()];
        for (int cell = 0; cell < CELLS; cell++) {
            writeTile(view, cell, out, turned[cell]);
        }
        Torus torus = view.torus();
        int left = torus.x(view.tile(0));
        int top = torus.y(view.tile(0));
        for (int segment = 0; segment < view.segmentCount(); segment++) {
            int tile = view.segmentTile(segment);
            int column = (torus.x(tile) - left + torus.width()) % torus.width();
            int row = (torus.y(tile) - top + torus.height()) % torus.height();
            writeSegment(view, segment, out, turned[row * SIDE + column]);
        }
        writeScalars(view, out);
    }

    private static void writeTile(Observation view, int cell, byte[] out, int at) {
        out[at + PEARL] = flag(view.hasPearl(cell));
        int countdown = view.pearlIn(cell);
        if (countdown >= 0) {
            out[at + BED] = ONE;
            out[at + BED_DUE] = (byte) (int) (ONE * DUE.after(countdown) + 0.5);
        }
        for (int side = 0; side < 4; side++) {
            int edge = view.edge(cell, Direction.of(side));
            if (edge != Edge.OPEN) {
                out[at + (edge == Edge.KELP ? KELP : PORTAL) + relative(Direction.of(side), view.facing())] = ONE;
            }
        }
    }

    private static void writeSegment(Observation view, int segment, byte[] out, int at) {
        if (view.segmentDragon(segment) == view.id()) {
            out[at + SELF] = ONE;
            return;
        }
        boolean ours = view.segmentTeam(segment) == view.team();
        out[at + (ours ? TEAMMATE : ENEMY)] = ONE;
        if (view.segmentIsHead(segment)) {
            out[at + (ours ? TEAMMATE_HEAD : ENEMY_HEAD)] = ONE;
            out[at + FACING] = share(relative(view.segmentFacing(segment), view.facing()) + 1, 4);
        }
    }

    private static void writeScalars(Observation view, byte[] out) {
        int at = GRID;
        out[at++] = share(view.round(), Rules.ROUNDS);
        out[at++] = share(Math.min(view.length(), 32), 16);
        out[at++] = share(view.unitCount(), Rules.DEFAULT_UNIT_LIMIT);
        out[at++] = share(Math.min(view.messageCount(), 4), 4);
        for (Echo kind : Echo.ALL) {
            out[at++] = share(Math.min(view.echoes(kind), 4), 2);
        }
        out[at++] = flag(view.round() >= LATE_ROUND);
        out[at] = share(view.round() / 2, ONE);
    }

    private static byte share(int amount, int whole) {
        return (byte) Math.min(255, (ONE * amount + whole / 2) / whole);
    }

    private static byte flag(boolean set) {
        return (byte) (set ? ONE : 0);
    }

    /** By facing and north-up cell, where that cell's planes begin. */
    private static int[][] turnings() {
        int[][] turned = new int[4][];
        for (int facing = 0; facing < 4; facing++) {
            turned[facing] = new int[CELLS];
            for (int cell = 0; cell < CELLS; cell++) {
                int to = cell;
                for (int quarter = 0; quarter < facing; quarter++) {
                    to = (SIDE - 1 - to % SIDE) * SIDE + to / SIDE;
                }
                turned[facing][cell] = to * PLANES;
            }
        }
        return turned;
    }
}
