package fathom.bot.queen;

import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Grid;
import fathom.bot.world.Queen;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/** The water that teammates leave to a queen in her haven. A crowd would box her in, or squeeze her out to the front. */
public final class Yard {
    private static final int NEWS_ROUNDS = 4;

    private Yard() {}

    public static void price(Situation situation) {
        for (Root root : situation.roots) {
            if (situation.isStep(root)) {
                root.add(Term.QUEEN_YARD, -trespass(situation, root.tile()));
            }
        }
    }

    /** What it costs to end a move on a tile. */
    static double trespass(Situation situation, int tile) {
        World world = situation.world;
        Queen queen = world.dragons.ourQueen;
        if (!Haven.isWanted(situation)
                || world.isQueen()
                || !queen.isLocated(world.round(), NEWS_ROUNDS)
                || situation.pulls.target(Term.FEED) != Grid.NOWHERE) {
            return 0;
        }
        // A long body lies about for a long time.
        double radius = Rules.VISION + Math.min(3, world.length() / 8);
        int head = queen.last().head();
        double distance = (2 * world.grid.apart(tile, head) + world.grid.manhattan(tile, head)) / 3.0;
        return situation.weight(Param.YARD) * Math.max(0, radius - distance);
    }
}
