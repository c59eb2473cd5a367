package fathom.bot.economy;

import fathom.bot.search.Flood;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Grid;
import fathom.bot.world.Queen;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/** On a small map, sends the young swarm out to the beds that nobody holds, before the other team takes the middle. */
public final class Expansion {
    private static final int LAST_ROUND = 120;
    private static final int HOME_RANGE = 5;
    private static final int HEAD_RANGE = 4;
    private static final int NEWS_ROUNDS = 10;
    private static final int DUE_WITHIN = 100;
    private static final int MOST_BEDS = 32;
    private static final int RICHEST = 12;

    private final Situation situation;
    private final World world;
    private final int[] beds = new int[MOST_BEDS];
    private int count;

    public Expansion(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    public void plan() {
        if (world.round() > LAST_ROUND
                || world.grid.tiles() > situation.whole(Param.EXPAND_TILES)
                || world.isQueen()
                || situation.stance.busy
                || staysWithQueen()) {
            return;
        }
        int target = richestFreeBed();
        int centre = world.grid.torus().tile(world.grid.width() / 2, world.grid.height() / 2);
        if (target == Grid.NOWHERE && !world.coverage.wasSeen(centre)) {
            target = centre;
        }
        if (target != Grid.NOWHERE) {
            situation.pulls.steady(Term.EXPAND, target, situation.weight(Param.EXPAND));
        }
    }

    private int richestFreeBed() {
        Flood routes = situation.routes.flood;
        count = 0;
        for (int i = 0; i < routes.size() && count < MOST_BEDS; i++) {
            if (isFree(routes.tile(i))) {
                beds[count++] = routes.tile(i);
            }
        }
        situation.budget.charge(routes.size() / 4 + count * count / 8);
        double horizon = Math.max(40, world.grid.width() + world.grid.height());
        int best = Grid.NOWHERE;
        double most = 0;
        for (int i = 0; i < count; i++) {
            double near = 0;
            for (int j = 0; j < count; j++) {
                near += world.grid.apart(beds[i], beds[j]) <= Rules.VISION ? weight(beds[j]) : 0;
            }
            double worth = Math.min(RICHEST, near) * (1 - routes.steps(routes.indexOf(beds[i])) / horizon);
            if (worth > most) {
                most = worth;
                best = beds[i];
            }
        }
        return best;
    }

    private double weight(int bed) {
        return world.beds.due(bed) > world.round() ? 1 : 0.5;
    }

    private boolean isFree(int tile) {
        return world.beds.isBed(tile)
                && world.beds.due(tile) - world.round() <= DUE_WITHIN
                && world.grid.apart(tile, world.home) > HOME_RANGE
                && world.grid.apart(tile, world.mirror.image(world.home)) > HOME_RANGE
                && !world.terrain.deadEnds().contains(tile)
                && world.deaths.danger(tile) <= 0.5
                && !world.dragons.mates.anyNear(world.grid, tile, HEAD_RANGE, world.round() - NEWS_ROUNDS)
                && !world.dragons.enemies.anyNear(world.grid, tile, HEAD_RANGE, world.round() - NEWS_ROUNDS);
    }

    /** The dragon nearest the queen stays, as long as it knows of another that can go. */
    private boolean staysWithQueen() {
        Queen queen = world.dragons.ourQueen;
        if (!queen.isLocated(world.round(), NEWS_ROUNDS)) {
            return false;
        }
        int own = world.grid.apart(world.head(), queen.last().head());
        boolean another = false;
        for (Contact mate : world.dragons.mates.all()) {
            if (!Rules.isQueen(mate.id()) && mate.age(world.round()) <= NEWS_ROUNDS) {
                int theirs = world.grid.apart(mate.head(), queen.last().head());
                if (theirs < own || (theirs == own && mate.id() < world.id)) {
                    return false;
                }
                another = true;
            }
        }
        return another;
    }
}
