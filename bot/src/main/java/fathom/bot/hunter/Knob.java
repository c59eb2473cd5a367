package fathom.bot.hunter;

import fathom.engine.api.Settings;
import fathom.engine.api.Weight;
import java.util.Locale;

/** The hunter's weights. Scores are in pearls. */
enum Knob {
    /** The last round in which a worker splits to breed. */
    BREED_UNTIL(400, 500),
    /** The team size from which workers wait to be long enough for two good sprinters. */
    SWARM_SIZE(64, 64),
    SWARM_SPLIT_LENGTH(6, 20),
    QUEEN_BREEDS_UNTIL(250, 500),
    /** How much longer than itself a worker's victim must be. */
    RAM_MARGIN(1.1, 10),
    GUARD(3, 20),
    SPOILS(0.5, 2),
    SURPLUS(1, 10),
    QUEEN_KEEPS(5, 20),
    QUEEN_MATURES_AT(20, 64),
    DEAD_END_PEARLS(3, 20),
    SNUG(0.1, 5),
    OUTNUMBERED(0.1, 5),
    EXPOSURE(0.05, 5),
    QUEEN_BERTH(0.5, 5),
    QUEEN_ELBOW_ROOM(0.2, 5),
    QUEEN_APPETITE(1, 5),
    QUEEN_LEAP(0.3, 5),
    QUEEN_CRAMP(20, 100),
    QUEEN_BLINDNESS(0.3, 10),
    BITE(1.3, 5),
    BED_HOPE(0.8, 2),
    EARLY(0.8, 1),
    RIVAL(0.3, 2),
    COLLEAGUE(0.2, 1),
    WANDERLUST(0.1, 5),
    CHASE(0.1, 5),
    DEAD_END(4, 20),
    FEED_FROM(430, 500),
    /** What a pearl is still worth for each step away. */
    PATIENCE(0.88, 1),
    CLUSTER(0.07, 1),
    CURIOSITY(0.18, 2),
    HUNT(0.02, 5),
    HUNT_MEMORY(20, 200),
    ELBOW_ROOM(0.1, 2),
    /** For each segment that an enemy would gain by ramming this worker. */
    CAUTION(0.2, 5),
    QUEEN_SHYNESS(3.3, 50),
    /** For each step that the queen keeps from where she last saw an enemy. */
    QUEEN_RETREAT(0.15, 5);

    private final double usual;
    private final double most;

    Knob(double usual, double most) {
        this.usual = usual;
        this.most = most;
    }

    Weight weight() {
        return Weight.of(name().toLowerCase(Locale.ROOT), usual, 0, most);
    }

    static final class Values {
        private final double[] values = new double[Knob.values().length];

        Values(Settings settings) {
            for (Knob knob : Knob.values()) {
                values[knob.ordinal()] = settings.get(knob.weight());
            }
        }

        double of(Knob knob) {
            return values[knob.ordinal()];
        }
    }
}
