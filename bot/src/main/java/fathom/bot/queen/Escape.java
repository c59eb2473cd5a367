package fathom.bot.queen;

import fathom.bot.search.Approach;
import fathom.bot.search.Flood;
import fathom.bot.search.Obstacles;
import fathom.bot.search.Routes;
import fathom.bot.search.Situation;
import fathom.bot.world.Contact;
import fathom.bot.world.World;
import fathom.engine.api.Rules;

/**
 * Whether she can get away from a landing if every known enemy comes straight for her. A landing that is safe now is
 * worth little if it is a corner.
 */
final class Escape {
    /** No more turns than this are looked at. */
    static final int HORIZON = 6;

    // The tiles within that many steps on an empty board.
    private static final int OPEN_SEA = 85;
    private static final int FAR = 10;
    private static final int LONGEST_REACH = 3;
    private static final int NEWS_ROUNDS = 4;
    private static final int RANGE = 12;

    private final Situation situation;
    private final World world;
    private final Flood enemies;

    Escape(Situation situation) {
        this.situation = situation;
        world = situation.world;
        enemies = situation.newFlood(500);
    }

    /** Finds how soon an enemy could strike each tile, whatever bodies are in the way now. */
    void prepare() {
        enemies.begin(Obstacles.GONE, Obstacles.GONE, true).frozen();
        // A longer reach is a head start.
        for (int start = 0; start < LONGEST_REACH; start++) {
            for (Contact enemy : world.dragons.enemies.all()) {
                int reach = Math.min(LONGEST_REACH, Approach.reach(enemy.length() + (enemy.isExact() ? 0 : 1)));
                if (reach == LONGEST_REACH - start && isChaser(enemy)) {
                    enemies.seed(enemy.head(), start, 0);
                }
            }
            enemies.grow(Routes.FAR, start + 1);
        }
        enemies.grow(Routes.FAR, FAR + LONGEST_REACH);
    }

    /** The turns before an enemy could strike this tile, less than 1 if one can in this round. */
    int slack(int tile) {
        int index = enemies.indexOf(tile);
        return index == Flood.UNREACHED ? FAR : enemies.steps(index) - LONGEST_REACH;
    }

    /** Sets a landing's territory and horizon. The walk must stand on it. */
    void measure(Landing landing) {
        Flood flood = situation.flood.begin(situation.walk.clock(), 0, false).seed(landing.tile);
        int stride = Rules.freeSteps(landing.length);
        int ours = 0;
        for (int i = 0, size = flood.grow(2 * OPEN_SEA, HORIZON); i < size; i++) {
            if (slack(flood.tile(i)) > (flood.steps(i) + stride - 1) / stride) {
                ours++;
                landing.horizon = flood.steps(i);
            }
        }
        landing.territory = Math.min(1, (double) ours / OPEN_SEA);
    }

    private boolean isChaser(Contact enemy) {
        return !Rules.isQueen(enemy.id())
                && enemy.age(world.round()) <= NEWS_ROUNDS
                && world.grid.manhattan(enemy.head(), world.head()) <= RANGE;
    }
}
