package fathom.bot.economy;

import fathom.bot.search.Flood;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Grid;
import fathom.bot.world.Queen;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/** Sends the young swarm out to the beds that nobody holds, before the other team takes the middle. */
public final class Expansion {
    private static final int LAST_ROUND = 120;
    private static final int HOME_RANGE = 5;
    private static final int HEAD_RANGE = 4;
    private static final int NEWS_ROUNDS = 10;
    private static final int DUE_WITHIN = 100;
    private static final int MOST_BEDS = 32;

    private final Situation situation;
    private final World world;
    private final int[] beds = new int[MOST_BEDS];
    private int count;

    public Expansion(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    public void plan() {
        // On a large map the walk costs too much for any but the first dragons, and only the middle is worth it.
        boolean large = world.grid.tiles() > situation.whole(Param.EXPAND_TILES);
        if (world.round() > LAST_ROUND
                || (large && !world.isStarter(world.id))
                || situation.stance.busy
                || world.hunger() > situation.whole(Param.EXPAND_PATIENCE)
                || situation.pulls.target(Term.VALUE_AREA) != Grid.NOWHERE
                || (world.isQueen() ? world.units() >= situation.whole(Param.QUEEN_EXPAND_UNITS) : staysWithQueen())
                || isFedHere()) {
            return;
        }
        int centre = world.grid.torus().tile(world.grid.width() / 2, world.grid.height() / 2);
        // Map makers put the prize in the middle, so only a rich find is better than going to look.
        boolean unseen = !world.mirror.isCharted(centre);
        int target = richestFreeBed(unseen ? situation.weight(Param.EXPAND_VALUE) / 100 : 0);
        if (target == Grid.NOWHERE || large) {
            target = target == Grid.NOWHERE && unseen ? centre : Grid.NOWHERE;
        }
        if (target != Grid.NOWHERE && !isLeftToOthers(target)) {
            situation.pulls.steady(Term.EXPAND, target, situation.weight(Param.EXPAND));
        }
    }

    /** Dragons that travel together see the same water, so only the first few in view go on. */
    private boolean isLeftToOthers(int target) {
        int own = world.grid.manhattan(world.head(), target);
        int ahead = 0;
        for (Sighting mate : world.view.mates()) {
            int theirs = world.grid.manhattan(mate.head(), target);
            ahead += theirs < own || (theirs == own && mate.id() < world.id) ? 1 : 0;
        }
        return ahead >= situation.whole(Param.EXPAND_PARTY);
    }

    /** Whether the beds within a few steps bring enough for this dragon and the teammates in view. */
    private boolean isFedHere() {
        Flood routes = situation.routes.flood;
        double rate = 0;
        for (int i = 0; i < routes.size() && routes.steps(i) <= HOME_RANGE; i++) {
            rate += world.terrain.deadEnds().contains(routes.tile(i)) ? 0 : world.beds.rate(routes.tile(i));
        }
        return 100 * rate
                >= situation.weight(Param.EXPAND_VALUE)
                        * (1 + world.view.mates().size() / 2.0);
    }

    private int richestFreeBed(double least) {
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
        double most = least;
        for (int i = 0; i < count; i++) {
            double near = 0;
            for (int j = 0; j < count; j++) {
                near += world.grid.apart(beds[i], beds[j]) <= Rules.VISION ? world.beds.rate(beds[j]) : 0;
            }
            double worth = near * (1 - routes.steps(routes.indexOf(beds[i])) / horizon);
            if (worth > most) {
                most = worth;
                best = beds[i];
            }
        }
        return best;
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

    /** Once the team can spare it, the dragon nearest the queen stays, as long as it knows of another that can go. */
    private boolean staysWithQueen() {
        Queen queen = world.dragons.ourQueen;
        if (world.units() < situation.whole(Param.BREEDING_UNITS) || !queen.isLocated(world.round(), NEWS_ROUNDS)) {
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
