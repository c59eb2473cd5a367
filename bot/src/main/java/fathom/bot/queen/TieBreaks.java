package fathom.bot.queen;

import fathom.bot.search.Flood;
import fathom.bot.search.Obstacles;
import fathom.bot.search.Root;
import fathom.bot.search.Routes;
import fathom.bot.search.Situation;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.trace.Candidate;
import org.jspecify.annotations.Nullable;

/** Orders the landings of one tier: by comfort and food in the safe tiers, and by a strict ranking of evils in T5. */
final class TieBreaks {
    private static final int KEEP_AWAY_STEPS = 9;
    private static final int ENEMY_ROUNDS = 5;
    private static final int TERRITORY_STEPS = 6;
    // The tiles within that many steps on an empty board.
    private static final int OPEN_TERRITORY = 85;
    private static final int GROW_UNTIL = 200;
    private static final int GROW_TO = 5;

    private final Situation situation;
    private final World world;
    private final Flood enemies;
    private Candidate.@Nullable Builder ledger;

    TieBreaks(Situation situation) {
        this.situation = situation;
        world = situation.world;
        enemies = situation.newFlood(400);
    }

    /** Finds how soon an enemy could be on each tile, whatever bodies are in the way now. */
    void prepare() {
        enemies.begin(Obstacles.GONE, Obstacles.GONE, true).frozen();
        for (Contact enemy : world.dragons.enemies.all()) {
            if (enemy.age(world.round()) <= ENEMY_ROUNDS && world.grid.manhattan(enemy.head(), world.head()) <= 12) {
                enemies.seed(enemy.head());
            }
        }
        enemies.grow(Routes.FAR, KEEP_AWAY_STEPS);
    }

    /** The walk must stand on the landing. Each term is also written to the ledger, if there is one. */
    double priority(Landing landing, Candidate.@Nullable Builder terms) {
        ledger = terms;
        return landing.tier == Tier.T5 ? leastBad(landing) : comfort(landing);
    }

    private double comfort(Landing landing) {
        double sum = term("keep away", situation.weight(Param.KEEP_AWAY) * stepsFromEnemy(landing.tile))
                + term("territory", situation.weight(Param.TERRITORY) * territory(landing.tile))
                + term("margin", situation.weight(Param.QUEEN_MARGIN) * landing.margins.basic())
                + term("company", -situation.weight(Param.QUEEN_COMPANY) * matesNear(landing.tile))
                + term("price", -situation.weight(Param.EAT) * landing.price);
        if (world.round() < GROW_UNTIL && world.length() < GROW_TO) {
            // Length 5 brings a second free step.
            sum += term("grow first", situation.weight(Param.GROW_FIRST) * landing.pearls);
        }
        if (landing.action instanceof Action.Move move) {
            Root first = situation.root(move.step(0).ordinal());
            int later = landing.pearls - (world.pearls.isAt(first.tile()) ? 1 : 0);
            sum += term("search", Math.max(-situation.weight(Param.CRAMPED), first.total()))
                    + term("later pearls", situation.weight(Param.EAT) * situation.stance.appetite * later)
                    + term("extra steps", -situation.weight(Param.QUEEN_SPRINT) * (landing.steps - 1));
        }
        return sum;
    }

    // Each key outweighs all that follow it.
    private double leastBad(Landing landing) {
        Margins margins = landing.margins;
        return term("can move again", landing.endurance > 0 ? 6400 : 0)
                + term("no certain strike", margins.certain() >= 1 ? 3200 : 0)
                + term("lasts", landing.endurance > 3 ? 1600 : 0)
                + term("no strike from the shortest", margins.low() >= 1 ? 800 : 0)
                + term("endurance", 60 * Math.min(landing.endurance, 6))
                + term("price", -50 * landing.price)
                + term("low margin", 10 * Math.max(-3, margins.low()))
                + term("margin", 2 * Math.max(-3, margins.basic()))
                + term("territory", landing.gamble ? 0 : territory(landing.tile));
    }

    private int stepsFromEnemy(int tile) {
        int index = enemies.indexOf(tile);
        return index == Flood.UNREACHED ? KEEP_AWAY_STEPS : enemies.steps(index);
    }

    /** The share of an open sea that she would reach before any enemy: what keeps her out of corners and corridors. */
    private double territory(int tile) {
        Flood flood = situation.flood.begin(situation.walk.clock(), 0, false).seed(tile);
        int ours = 0;
        for (int i = 0, size = flood.grow(OPEN_TERRITORY, TERRITORY_STEPS); i < size; i++) {
            ours += flood.steps(i) + 1 < stepsFromEnemy(flood.tile(i)) ? 1 : 0;
        }
        return (double) ours / OPEN_TERRITORY;
    }

    private int matesNear(int tile) {
        int near = 0;
        for (Sighting mate : world.view.mates()) {
            near += world.grid.manhattan(tile, mate.head()) <= 2 ? 1 : 0;
        }
        return near;
    }

    private double term(String name, double amount) {
        if (ledger != null && amount != 0) {
            ledger.term(name, amount);
        }
        return amount;
    }
}
