package fathom.bot.search;

import fathom.bot.maths.Decay;
import fathom.bot.weights.Param;
import fathom.bot.world.Grid;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The worth of a line of our own moves: what each step earns, discounted, and how good a place it ends in. */
final class Line {

    private static final int FOOD_STEPS = 3;
    private static final int FOOD_TILES = 24;

    private final Situation situation;
    private final World world;
    private final Walk walk;
    private final Food food;
    private final Room room;
    private final Decay later;
    private double @Nullable [] ledger;

    Line(Situation situation, Food food, Room room) {
        this.situation = situation;
        world = situation.world;
        walk = situation.walk;
        this.food = food;
        this.room = room;
        later = new Decay(situation.weight(Param.LATER), 64);
    }

    /** While there is a ledger, each term is also added to its entry there. */
    void keepLedger(double @Nullable [] terms) {
        ledger = terms;
    }

    /** Takes a step of the walk and returns what it earns. */
    double step(int side, int tile) {
        int move = walk.steps();
        boolean eats = food.isEatenAt(tile, move) && !walk.visited(tile);
        walk.step(side, tile, eats ? 1 : 0);
        situation.budget.charge(2);
        double discount = later.after(move);
        double sum = eats ? eating(tile, move, discount) : term(Term.CROWD, -discount * crowd(tile));
        int kingHead = situation.stance.kingHead;
        if (kingHead != Grid.NOWHERE) {
            int closeness = Math.max(0, 3 - world.grid.apart(tile, kingHead));
            sum += term(Term.KING_SPACE, -discount * situation.weight(Param.KING_SPACE) * closeness / 3);
        }
        return move == 0 ? sum : sum + term(Term.BESIDE_ENEMY, -discount * besideEnemy(tile));
    }

    /** The worth of the place where the walk stands. */
    double end() {
        int moves = walk.steps();
        int need = room.need(walk.length());
        Flood flood = situation.flood.begin(walk.clock(), moves, true).seed(walk.head());
        double near = 0;
        if (food.nearest() <= moves + FOOD_STEPS) {
            for (int i = 1, size = flood.grow(FOOD_TILES, FOOD_STEPS); i < size; i++) {
                int steps = moves + flood.steps(i);
                double worth = food.worth(flood.tile(i), steps - 1);
                near += worth > 0 && !walk.visited(flood.tile(i)) ? worth * later.after(steps) : 0;
            }
            situation.budget.charge(flood.size() / 2);
        }
        double sum = term(Term.NEAR_FOOD, near * situation.weight(Param.NEAR_FOOD) * situation.stance.appetite);
        return moves == 1 || room.count(flood, need) >= need ? sum : sum + stuck();
    }

    /** The cost of a line that has run out of room. */
    double stuck() {
        if (!world.isQueen() && world.terrain.touchesPortal(walk.head())) {
            return term(Term.CRAMPED, -situation.weight(Param.REVERSE_SPLIT));
        }
        // Other dragons are guessed at more wildly with each move, and so is being trapped by them.
        return term(Term.CRAMPED, -situation.weight(Param.CRAMPED) * later.after(walk.steps() - 1));
    }

    private double eating(int tile, int move, double discount) {
        double ours = discount * (move == 0 && !food.isSpared(tile) ? 1 : food.share(tile));
        double sum = term(Term.EAT, ours * situation.weight(Param.EAT) * situation.stance.appetite);
        if (world.beds.isBed(tile) && !world.isQueen()) {
            // A pearl left on a bed wastes the next one.
            sum += term(
                    Term.UNLOCK,
                    ours
                            * Math.min(
                                    situation.weight(Param.BED_UNLOCK),
                                    2 * situation.weight(Param.BED_UNLOCK) / world.beds.gap(tile)));
        }
        return sum;
    }

    private double crowd(int tile) {
        if (situation.stance.dispersal == 0) {
            return 0;
        }
        int field = 0;
        List<Sighting> mates = world.view.mates();
        for (int i = 0; i < mates.size(); i++) {
            field += Math.max(0, 4 - world.grid.apart(tile, mates.get(i).head()));
        }
        situation.budget.charge(mates.size() / 2);
        return situation.stance.dispersal * field / 4;
    }

    private double besideEnemy(int tile) {
        int heads = 0;
        List<Sighting> enemies = world.view.enemies();
        for (int i = 0; i < enemies.size(); i++) {
            Sighting enemy = enemies.get(i);
            boolean feared = enemy.likelyLength() < walk.length() && !enemy.isQueen();
            heads += feared && world.grid.manhattan(tile, enemy.head()) <= (situation.stance.grower ? 2 : 1) ? 1 : 0;
        }
        return heads * situation.weight(Param.BESIDE_ENEMY) * walk.length() * situation.stance.caution;
    }

    private double term(Term term, double amount) {
        if (ledger != null) {
            ledger[term.ordinal()] += amount;
        }
        return amount;
    }
}
