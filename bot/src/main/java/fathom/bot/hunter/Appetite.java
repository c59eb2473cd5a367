package fathom.bot.hunter;

/** What there is to gain from a tile onwards: pearls, beds about to fire, water not seen lately, and a place to be. */
final class Appetite {
    static final int NOWHERE = -1;

    private static final int HORIZON = 40;
    private static final int NEAR_TILES = 110;
    private static final int STALE_ROUNDS = 60;

    private final Chart chart;
    private final Sight sight;
    private final Flood flood;
    private final Knob.Values knobs;
    private final double[] discounts = new double[HORIZON + 1];

    Appetite(Chart chart, Sight sight, Flood flood, Knob.Values knobs) {
        this.chart = chart;
        this.sight = sight;
        this.flood = flood;
        this.knobs = knobs;
        discounts[0] = knobs.of(Knob.PATIENCE);
        for (int steps = 1; steps <= HORIZON; steps++) {
            discounts[steps] = discounts[steps - 1] * discounts[0];
        }
    }

    /**
     * @param eats whether the move to the start has eaten
     * @param pull what each step towards the goal is worth
     */
    double from(int start, boolean eats, int goal, double pull) {
        int count = flood.from(start, HORIZON, sight.units < 12 ? Flood.MOST_TILES : NEAR_TILES, true);
        double best = 0;
        double sum = 0;
        int toGoal = goal == NOWHERE ? 0 : 3 * chart.distance(start, goal);
        for (int i = eats ? 0 : 1; i < count; i++) {
            int tile = flood.tile(i);
            int steps = flood.steps(i);
            int staleness = hasUnknownPortal(tile) ? 2 * STALE_ROUNDS : Math.min(STALE_ROUNDS, chart.age(tile));
            double fog = knobs.of(Knob.CURIOSITY) * discounts[steps] * staleness / STALE_ROUNDS;
            double food = i == 0 ? 1 : chart.isKnown(tile) ? food(tile, steps) : 0;
            best = Math.max(best, Math.max(food, fog));
            sum += food + knobs.of(Knob.SURVEY) * fog;
            if (goal != NOWHERE) {
                toGoal = Math.min(toGoal, 2 * steps + 3 * chart.distance(tile, goal));
            }
        }
        // On a log scale a step towards a distant prize counts as much as one towards a near one.
        return knobs.of(Knob.DRIVE) * StrictMath.log(1e-6 + best + knobs.of(Knob.CLUSTER) * sum) - pull * toGoal / 2;
    }

    private double food(int tile, int steps) {
        int wait = chart.wait(tile);
        if (!chart.hadPearl(tile) && wait > Math.min(HORIZON, steps + 12)) {
            return 0;
        }
        double value;
        if (chart.hadPearl(tile)) {
            value = discounts[steps] * freshness(chart.age(tile));
        } else {
            value = knobs.of(Knob.BED_HOPE)
                    * discounts[Math.max(steps, wait)]
                    * freshness(Math.max(0, -wait))
                    * (wait > steps ? knobs.of(Knob.EARLY) : 1);
        }
        for (int i = 0; i < sight.others.size(); i++) {
            Other other = sight.others.get(i);
            boolean yields = other.friend() && other.isQueen();
            if (!(sight.queen && other.friend()) && chart.distance(other.head(), tile) <= steps + (yields ? 2 : 0)) {
                return value * knobs.of(other.friend() ? Knob.COLLEAGUE : Knob.RIVAL);
            }
        }
        return value;
    }

    private static double freshness(int rounds) {
        return rounds == 0 ? 1 : 0.15 + 6.0 / (8 + rounds);
    }

    private boolean hasUnknownPortal(int tile) {
        return !sight.queen
                && (chart.next(tile, 0) == Chart.ELSEWHERE
                        || chart.next(tile, 1) == Chart.ELSEWHERE
                        || chart.next(tile, 2) == Chart.ELSEWHERE
                        || chart.next(tile, 3) == Chart.ELSEWHERE);
    }
}
