package fathom.bot.queen;

import fathom.engine.api.Action;
import org.jspecify.annotations.Nullable;

/** One place where the queen could end her turn, and what the kernel measures there. */
final class Landing {
    final Action action;
    final int tile;
    final int steps;
    final int pearls;

    /** The segments that it costs: paid steps, or a child. */
    final int price;

    final int length;

    /** Whether it lies behind a portal that she has closed or knows nothing of. */
    boolean gamble;

    Margins margins = new Margins(1, 0, 0, 0);
    /** See {@link Threats#exposure}. */
    double exposure;

    int exits;
    int room;

    /** How many more moves she could make if everyone else stood still. */
    int endurance;

    /** How many steps she could run on from here before every way is cut off. */
    int horizon;

    /** The share of an open sea that she would reach before an enemy could strike there. */
    double territory;

    /** The segments that it gains the team against the enemies in view. */
    double melee;

    Tier tier = Tier.T5;

    /** The filter that dropped it. */
    @Nullable
    String dropped;

    /** Breaks ties within the tier. */
    double priority;

    Landing(Action action, int tile, int pearls, int price, int length) {
        this.action = action;
        this.tile = tile;
        steps = action instanceof Action.Move move ? move.steps() : 0;
        this.pearls = pearls;
        this.price = price;
        this.length = length;
    }

    /** Orders landings by exits, up to two, and then by room. */
    int air() {
        return 100 * Math.min(2, exits) + Math.min(0, room - Grader.ample(length));
    }
}
