package fathom.bot.hunter;

/**
 * What a dragon is about on this turn.
 *
 * @param goal the tile to go to, or {@link Appetite#NOWHERE}
 * @param pull what each step towards the goal is worth
 * @param shunned the tile to keep away from, or {@link Appetite#NOWHERE}
 * @param push what each step away from it is worth
 * @param precious whether the game rests on this dragon's life
 */
record Errand(String name, int goal, double pull, int shunned, double push, boolean precious) {
    static final Errand FORAGE = towards("forage", Appetite.NOWHERE, 0);

    private static final int FAR_ENOUGH = 14;

    static Errand towards(String name, int goal, double pull) {
        return new Errand(name, goal, pull, Appetite.NOWHERE, 0, false);
    }

    static Errand hide(int shunned, double push) {
        return new Errand("hide", Appetite.NOWHERE, 0, shunned, push, true);
    }

    double retreat(int tile, Chart chart) {
        return shunned == Appetite.NOWHERE ? 0 : push * Math.min(FAR_ENOUGH, chart.distance(tile, shunned));
    }
}
