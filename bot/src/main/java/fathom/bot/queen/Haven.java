package fathom.bot.queen;

import fathom.bot.search.Flood;
import fathom.bot.search.Obstacles;
import fathom.bot.search.Situation;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Control;
import fathom.bot.world.Door;
import fathom.bot.world.Grid;
import fathom.bot.world.World;
import fathom.engine.api.Rules;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Mark;

/**
 * The place where the queen lives once the team can spare her: among teammates, and as far as she knows from where
 * enemies have been. Left to herself she would drift to the front, since that is where the open water is.
 */
public final class Haven {
    private static final int SURVEY_ROUNDS = 4;
    private static final int MATE_ROUNDS = 30;

    private static final int MOST_BLOCKS = 256;
    private static final int RANGE = 28;
    private static final int MOST_TILES = 1600;
    private static final int DEEP_ENOUGH = 18;
    private static final int COMPANY_RANGE = 9;
    private static final int OPEN_STEPS = 3;
    private static final int OPEN_TILES = 25;
    private static final double LOYALTY = 1.5;

    private final Situation situation;
    private final World world;
    private final Flood ways;
    private final int[] friendly = new int[MOST_BLOCKS];
    private final int[] hostile = new int[MOST_BLOCKS];
    private final double[] remoteness = new double[MOST_BLOCKS];
    private int friendlyCount;
    private int hostileCount;
    private int tile = Grid.NOWHERE;

    public Haven(Situation situation) {
        this.situation = situation;
        world = situation.world;
        ways = situation.newFlood(MOST_TILES);
    }

    /** Whether the team can spare her. After the opening her meals count for less, and half as many units will do. */
    public static boolean isWanted(Situation situation) {
        boolean settled = situation.world.round() >= situation.whole(Param.HAVEN_ROUND);
        return situation.world.units() >= situation.whole(Param.HAVEN_UNITS) / (settled ? 2 : 1);
    }

    /** Chooses it afresh every few rounds. This is part of observing, since the choice lasts. */
    public void update(Trace trace) {
        if (!isWanted(situation) || !world.isQueen()) {
            tile = Grid.NOWHERE;
            return;
        }
        if (tile == Grid.NOWHERE || world.round() % SURVEY_ROUNDS == 0) {
            survey();
        }
        if (trace.wants(Kind.MARK)) {
            trace.add(Mark.tiles("haven", "far from the enemy", tile));
        }
    }

    boolean isChosen() {
        return tile != Grid.NOWHERE;
    }

    /** Finds the ways there, for {@link #stepsFrom}. Bodies will have moved. */
    void prepare() {
        if (isChosen()) {
            ways.begin(Obstacles.GONE, Obstacles.GONE, false).frozen().seed(tile);
            for (int steps = 4; ways.indexOf(world.head()) == Flood.UNREACHED && steps <= 2 * RANGE; steps += 2) {
                ways.grow(MOST_TILES, steps);
            }
        }
    }

    int stepsFrom(int from) {
        int index = ways.indexOf(from);
        return index == Flood.UNREACHED
                ? Math.max(ways.steps(ways.size() - 1) + 1, world.grid.manhattan(from, tile))
                : ways.steps(index);
    }

    private void survey() {
        gather();
        ways.begin(Obstacles.GONE, Obstacles.GONE, false)
                .frozen()
                .seed(world.head())
                .grow(MOST_TILES, RANGE);
        tile = tile == Grid.NOWHERE || ways.indexOf(tile) == Flood.UNREACHED ? world.head() : tile;
        double most = worth(tile, Double.NEGATIVE_INFINITY) + LOYALTY;
        // Each survey looks at a different third of them.
        for (int i = world.round() / SURVEY_ROUNDS % 3; i < friendlyCount; i += 3) {
            double worth = ways.indexOf(friendly[i]) == Flood.UNREACHED ? most : worth(friendly[i], most);
            if (worth > most) {
                most = worth;
                tile = friendly[i];
            }
        }
        situation.budget.charge(world.control.blocks() / 4 + friendlyCount * (friendlyCount + hostileCount) / 24);
    }

    private void gather() {
        Control control = world.control;
        friendlyCount = 0;
        hostileCount = 0;
        for (int block = 0; block < control.blocks(); block++) {
            int place = control.tile(true, block);
            int distance = world.grid.manhattan(place, world.head());
            boolean patrolled = world.round() - control.round(true, block) <= MATE_ROUNDS;
            boolean contested = world.territory.hasBeen(false, place);
            boolean held = !contested && world.territory.hasBeen(true, place);
            if ((patrolled || held) && distance <= RANGE && friendlyCount < friendly.length) {
                friendly[friendlyCount++] = place;
            }
            // Old news of an enemy counts as that many steps farther off, and so does a mere suspicion.
            double suspicion = situation.weight(Param.HAVEN_UNKNOWN) + (patrolled ? 4 : 0) + (contested ? 0 : 3);
            double steps =
                    Math.min((world.round() - control.round(false, block)) / 10.0, held ? DEEP_ENOUGH : suspicion);
            if (steps < DEEP_ENOUGH && distance <= RANGE + DEEP_ENOUGH - steps && hostileCount < hostile.length) {
                remoteness[hostileCount] = steps;
                hostile[hostileCount++] = control.tile(false, block);
            }
        }
    }

    /** In steps of distance from the enemy. Anything that cannot pass {@code bar} may be overrated up to it. */
    private double worth(int place, double bar) {
        double depth = DEEP_ENOUGH;
        for (int i = 0; i < hostileCount; i++) {

            depth = Math.min(depth, world.grid.manhattan(place, hostile[i]) + remoteness[i]);
        }

        int company = 0;
        for (int i = 0; i < friendlyCount; i++) {
            company += world.grid.manhattan(place, friendly[i]) <= COMPANY_RANGE ? 1 : 0;
        }
        double worth = depth
                + situation.weight(Param.HAVEN_COMPANY) * company
                - situation.weight(Param.HAVEN_JOURNEY) * ways.steps(ways.indexOf(place));
        return worth <= bar ? worth : worth - drawbacks(place);
    }

    /** She needs room to circle, and either team may come blind through a portal. */
    private double drawbacks(int place) {
        Flood round = situation
                .flood
                .begin(Obstacles.GONE, Obstacles.GONE, false)
                .frozen()
                .seed(place);
        double cost = 0.3 * Math.max(0, OPEN_TILES - 5 - round.grow(OPEN_TILES, OPEN_STEPS));
        int portal = 4;
        for (Door door : world.terrain.doors()) {
            portal = Math.min(portal, world.grid.manhattan(place, door.tile));
        }
        for (Contact mate : world.dragons.mates.all()) {
            cost += world.grid.apart(mate.head(), place) <= OPEN_STEPS && !Rules.isQueen(mate.id()) ? 0.3 : 0;
        }

        return cost + 1.5 * (4 - portal) + (world.terrain.deadEnds().contains(place) ? DEEP_ENOUGH : 0);
    }
}
