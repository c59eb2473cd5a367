package fathom.bot.queen;

import fathom.bot.search.Routes;
import fathom.bot.search.Situation;
import fathom.bot.search.Walk;
import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/** Measures a landing, with her body as it would then lie, and gives it its tier. */
final class Grader {
    private static final int MOST_ROOM = 48;
    private static final int MOST_ENDURANCE = 30;
    private static final int ENDURANCE_NODES = 200;
    // What an option whose sequel cannot be searched is credited with.
    private static final int UNTESTED_ENDURANCE = 2;
    private static final int HOLD_LENGTH = 6;

    private final Situation situation;
    private final World world;
    private final Walk walk;
    private final Threats threats;
    private final Escape escape;
    private int nodes;

    Grader(Situation situation, Threats threats, Escape escape) {
        this.situation = situation;
        world = situation.world;
        walk = situation.walk;
        this.threats = threats;
        this.escape = escape;
    }

    /** The walk must stand on the landing. */
    void grade(Landing landing) {
        landing.endurance = UNTESTED_ENDURANCE;
        if (landing.gamble) {
            return;
        }
        landing.margins = threats.at(landing.tile);
        landing.exposure = threats.exposure(landing.tile);
        landing.exits = situation.freeSides(landing.tile);
        int ample = ample(landing.length);
        landing.room = situation
                        .flood
                        .begin(walk.clock(), 0, false)
                        .frozen()
                        .seed(landing.tile)
                        .grow(ample + 1, Routes.FAR)
                - 1;
        int lasting = Math.min(landing.length + 3, MOST_ENDURANCE);
        if (landing.steps > 0) {
            nodes = 0;
            landing.endurance = endure(lasting);
            // A space with so many ways to try is wide, but may still be too small for a long body.
            landing.endurance =
                    nodes >= ENDURANCE_NODES ? Math.min(lasting, roomInTime(landing, lasting)) : landing.endurance;
            situation.budget.charge(nodes);
        }
        escape.measure(landing);
        landing.tier = tier(
                landing,
                landing.room >= ample && landing.horizon >= situation.whole(Param.QUEEN_HORIZON),
                landing.endurance >= lasting);
    }

    /** The room beyond which more makes no difference. */
    static int ample(int length) {
        return Math.min(length + 8, MOST_ROOM);
    }

    private int roomInTime(Landing landing, int goal) {
        return situation.flood.begin(walk.clock(), 0, false).seed(landing.tile).grow(2 * goal, Routes.FAR) * 2 / 3;
    }

    private Tier tier(Landing landing, boolean roomy, boolean lasts) {
        if (landing.margins.basic() < 1) {
            return Tier.T5;
        }
        if (landing.steps == 0) {
            return world.length() >= HOLD_LENGTH && landing.price == Rules.SHORTEST_DRAGON ? Tier.T4 : Tier.T5;
        }
        if (!lasts) {
            return Tier.T5;
        }
        if (landing.price > 0) {
            // A looser limit would soon leave her too short to run.
            return landing.price == 1 && world.length() >= 4 ? Tier.T4 : Tier.T5;
        }
        if (landing.margins.strict() < 1 || !roomy || landing.exits < 2) {
            return Tier.T3;
        }
        return hasCompany(landing.tile) ? Tier.T2 : Tier.T1;
    }

    private boolean hasCompany(int tile) {
        for (Sighting mate : world.view.mates()) {
            if (world.grid.manhattan(tile, mate.head()) <= 1) {
                return true;
            }
        }
        for (Sighting enemy : world.view.enemies()) {
            int head = enemy.head();
            if (enemy.isQueen()
                    ? world.grid.manhattan(tile, head) <= 1
                    : world.grid.apart(tile, head) <= Rules.VISION) {
                return true;
            }
        }
        return false;
    }

    /** A corridor that runs on out of the known map may have no other end. */
    private boolean mayBeLane(int next) {
        return !world.mirror.isCharted(next) && world.terrain.waysOn(walk.head()) <= 2;
    }

    /** The longest run of single steps from here, up to a goal. Unlike a flood, it lets her chase her tail. */
    private int endure(int goal) {
        int longest = 0;
        for (int side = 0; side < 4 && longest < goal && nodes < ENDURANCE_NODES; side++) {
            int to = world.terrain.next(walk.head(), side);
            if (to >= 0
                    && situation.obstacles.isClear(to, walk.clock(), 0)
                    && !world.terrain.deadEnds().leadsIn(to, side)
                    && !mayBeLane(to)) {
                nodes++;
                walk.step(side, to, world.pearls.isAt(to) && !walk.visited(to) ? 1 : 0);
                longest = Math.max(longest, 1 + endure(goal - 1));
                walk.back();
            }
        }
        return longest;
    }
}
