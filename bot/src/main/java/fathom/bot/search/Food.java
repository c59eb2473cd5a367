package fathom.bot.search;

import fathom.bot.maths.Decay;
import fathom.bot.weights.Param;
import fathom.bot.world.Grid;
import fathom.bot.world.World;
import fathom.engine.api.Rules;
import java.util.Arrays;

/**
 * What there is to eat, in one pass along the routes. Near tiles are tabled for the lookahead. Near and far together
 * make a <i>scent</i>: each first step earns the share of all that is worth a visit which lies its way.
 */
public final class Food {
    private static final int NEAR_TILES = 128;
    private static final int MEAL_STEPS = 6;
    private static final int STAGE = 64;
    private static final int LONGEST_WAIT = 48;

    // The scan stops when a pearl beyond it would add less than this share to the scent, in which unseen water
    // counts for little.
    private static final double NEGLIGIBLE = 0.12;
    private static final Term[] SCENTS = {Term.FORAGE, Term.FOUNTAIN, Term.EXPLORE};

    private final Situation situation;
    private final World world;
    private final Flood routes;

    private final Decay distance;
    private final double[] pearl = new double[NEAR_TILES];
    private final double[] share = new double[NEAR_TILES];
    private final int[] countdown = new int[NEAR_TILES];
    private final boolean[] yielded;
    private final byte[] laneFood;
    // By kind of scent and set of first steps.
    private final double[] mass = new double[SCENTS.length * 16];
    private final double[] strongest = new double[SCENTS.length];
    private final int[] source = new int[SCENTS.length];
    private Decay waiting = new Decay(1, 2);
    private double total;
    private double unseen;
    private int scanned;
    private int nearest;
    private boolean mealNear;

    public Food(Situation situation) {
        this.situation = situation;
        world = situation.world;
        routes = situation.routes.flood;

        distance = new Decay(situation.weight(Param.SCENT_DECAY), 64);
        int most = Math.min(situation.whole(Param.ROUTE_TILES), world.grid.tiles()) + 4;
        yielded = new boolean[most];
        laneFood = new byte[most];
    }

    public void survey() {
        if (waiting.after(1) != situation.weight(Param.BED_WAIT)) {
            waiting = new Decay(situation.weight(Param.BED_WAIT), LONGEST_WAIT);
        }
        Arrays.fill(mass, 0);
        Arrays.fill(strongest, 0);
        total = 0;
        unseen = 0;
        scanned = 0;
        nearest = Routes.FAR;
        mealNear = false;
        while (scanned < routes.grow(scanned + STAGE, Routes.FAR)) {
            for (int end = Math.min(routes.size(), scanned + STAGE); scanned < end; scanned++) {
                weigh(scanned);
            }
            situation.budget.charge(STAGE);
            if (situation.isLean() || distance.after(routes.steps(scanned - 1)) < NEGLIGIBLE * (total - 0.8 * unseen)) {
                break;
            }
        }
        addScents();
    }

    /** The steps to the nearest tile that is worth anything to the lookahead. */
    int nearest() {
        return nearest;
    }

    /** Whether a likely pearl that is ours to take lies within a few steps. */
    public boolean isMealNear() {
        return mealNear;
    }

    /** Whether a head that arrives with this move is expected to find a pearl. */
    boolean isEatenAt(int tile, int move) {
        if (move == 0) {
            return world.pearls.isAt(tile);
        }
        int index = near(tile);
        return index >= 0 && (pearl[index] >= 0.5 || countdown[index] <= move);
    }

    /** How much of a pearl here is ours to take. */
    double share(int tile) {
        int index = near(tile);
        return index < 0 ? 0 : share[index];
    }

    /** The worth of a tile to a head that arrives with this move, before the discount for travel. */
    double worth(int tile, int move) {
        int index = near(tile);
        return index < 0 ? 0 : share[index] * worth(pearl[index], countdown[index], move);
    }

    boolean isSpared(int tile) {
        int head = situation.stance.sparedHead;
        return head != Grid.NOWHERE && world.grid.apart(tile, head) <= Rules.VISION;
    }

    // The bed clock: waiting at a bed is discounted less than travelling, so a dragon is in place when it fires.
    private double worth(double belief, int dueIn, int move) {
        return dueIn >= LONGEST_WAIT
                ? belief
                : Math.max(belief, situation.weight(Param.DUE_BED) * waiting.after(dueIn - move));
    }

    private int near(int tile) {
        int index = routes.indexOf(tile);
        return index < Math.min(scanned, NEAR_TILES) ? index : Flood.UNREACHED;
    }

    private void weigh(int index) {
        int tile = routes.tile(index);
        int steps = routes.steps(index);
        int parent = routes.parent(index);
        // Past the reach of the teammates' search, a tile goes to whoever owns the way to it.
        yielded[index] = situation.routes.isContested(tile)
                ? situation.routes.mateIsCloser(tile, steps)
                : parent != index && yielded[parent];
        double belief = world.pearls.belief(tile);
        int dueIn = world.beds.due(tile) > world.round() ? world.beds.due(tile) - world.round() : LONGEST_WAIT;
        double food = worth(belief, dueIn, steps - 1);
        double promise = world.beds.isBed(tile)
                ? situation.weight(Param.BED_SCENT) * Math.min(1, 10 * world.beds.rate(tile))
                : 0;
        boolean charted = world.mirror.isCharted(tile);
        double ours = claim(index, tile, belief >= 0.5 || dueIn < steps, food + promise > 0 || !charted);

        if (index < NEAR_TILES) {
            pearl[index] = belief;
            countdown[index] = dueIn;
            share[index] = ours;
            mealNear |= belief * ours >= 0.5 && steps <= MEAL_STEPS;
            nearest = food * ours > 0.05 ? Math.min(nearest, steps) : nearest;
        }
        double reach = ours * distance.after(steps);
        if (!charted && !world.beds.isBed(tile)) {
            smell(2, index, reach * (food + curiosity(tile)));
        } else if (food + promise > 0) {
            smell(0, index, reach * (food + promise));
            if (world.beds.isFountain(tile)) {
                smell(1, index, reach * situation.weight(Param.FOUNTAIN) / world.beds.gap(tile));
            }
        }
    }

    /** Pearls in a lane count only once there are enough on the way in to pay for getting out. */
    private double claim(int index, int tile, boolean hasFood, boolean matters) {
        laneFood[index] = 0;
        int parent = routes.parent(index);
        if (world.terrain.deadEnds().contains(tile)
                && !isOnTheWayOut(tile, parent == index ? world.head() : routes.tile(parent))) {
            laneFood[index] = (byte) Math.min(100, (parent == index ? 0 : laneFood[parent]) + (hasFood ? 1 : 0));
            int enough = Math.max(situation.whole(Param.DIP_FOOD), 4 - world.length());
            if (!situation.stance.dips || laneFood[index] < enough) {
                return 0;
            }
        }
        if (!matters || isSpared(tile)) {
            return 0;
        }
        if ((situation.stance.precious && world.round() >= situation.whole(Param.RESERVE_ROUND))
                || situation.stance.keepsLength()) {
            return 1;
        }
        if (yielded[index]) {
            return situation.weight(Param.YIELD);
        }
        // What cannot be seen to be there has likely gone to the teammates who have been about.
        return world.pearls.isAt(tile) ? 1 : 1 / (1 + situation.weight(Param.GRAZED) * world.heat.at(true, tile));
    }

    private boolean isOnTheWayOut(int tile, int from) {
        for (int side = 0; side < 4; side++) {
            if (world.terrain.next(from, side) == tile
                    && world.terrain.deadEnds().leadsIn(tile, side)) {
                return false;
            }
        }
        return true;
    }

    private double curiosity(int tile) {
        double fade = 1 - world.round() / situation.weight(Param.EXPLORE_UNTIL);
        boolean frontier = fade > 0 && !world.coverage.isExplored(tile);
        return situation.weight(Param.UNSEEN) + (frontier ? fade * situation.weight(Param.FRONTIER) : 0);
    }

    private void smell(int kind, int index, double amount) {
        mass[16 * kind + routes.tag(index)] += amount;
        total += amount;
        unseen += SCENTS[kind] == Term.EXPLORE ? amount : 0;
        if (amount > strongest[kind]) {
            strongest[kind] = amount;
            source[kind] = routes.tile(index);
        }
    }

    private void addScents() {
        for (int kind = 0; kind < SCENTS.length; kind++) {
            if (strongest[kind] == 0) {
                continue;
            }
            situation.pulls.aim(SCENTS[kind], source[kind]);
            for (Root root : situation.roots) {
                double thatWay = 0;
                for (int sides = 1; sides < 16; sides++) {
                    thatWay += (sides >> root.side() & 1) * mass[16 * kind + sides];
                }
                root.add(SCENTS[kind], situation.weight(Param.SCENT) * thatWay / total);
            }
        }
    }
}
