package fathom.bot.hunter;

import fathom.engine.api.Settings;
import fathom.engine.api.Weight;
import java.util.Locale;

/** The hunter's weights. Scores are in pearls. */
enum Knob {
    // Breeding
    /** The last round in which a worker splits to breed. */
    BREED_UNTIL(400, 500),
    /** The last round in which the queen does. */
    QUEEN_BREEDS_UNTIL(250, 500),
    /** The team size from which the queen keeps a length to flee with. */
    QUEEN_MATURES_AT(20, 64),
    /** That length. */
    QUEEN_KEEPS(5, 20),

    // Ramming
    /** The least that a trade must gain, in segments. */
    RAM_MARGIN(1, 10),
    /** How much the pearls of a trade count for the team that is nearer to them. */
    SPOILS(0.5, 2),
    /** For a victim that threatens the queen. */
    GUARD(3, 20),
    /** For a trade made at the unit limit. */
    SURPLUS(1, 10),
    /** For each step towards a victim in view. */
    CHASE(0.3, 5),
    /** For each step towards where the enemy queen was last seen. */
    HUNT(0.1, 5),
    /** The most rounds and steps that such a trail may be long. */
    HUNT_MEMORY(20, 200),

    // Eating
    /** For a pearl eaten on this turn. */
    BITE(0.8, 5),
    /** For the logarithm of what lies ahead. */
    DRIVE(3.2, 20),
    /** What a prize is still worth for each step away. */
    PATIENCE(0.84, 1),
    /** For the other prizes, beside the best one. */
    CLUSTER(0.12, 1),
    /** A bed that will have fired, against a pearl. */
    BED_HOPE(0.45, 2),
    /** The share of that left if the dragon would arrive too soon. */
    EARLY(0.8, 1),
    /** The share of a pearl left if an enemy is nearer to it. */
    RIVAL(0.3, 2),
    /** The same for a friend. */
    COLLEAGUE(0.2, 1),
    /** Water not seen lately, against a pearl. */
    CURIOSITY(0.2, 2),
    /** How much of that counts in a cluster. */
    SURVEY(0.3, 2),
    /** For trying an unknown portal. */
    WANDERLUST(0.2, 5),
    /** The round by which workers reach the leader, to die beside it. */
    FEED_FROM(430, 500),
    /** For each step towards the leader. */
    FEED_PULL(1.2, 10),

    // A worker's safety
    /** For landing where an enemy can ram. */
    EXPOSURE(0.05, 5),
    /** For each segment that the enemy would gain by it. */
    CAUTION(0.3, 5),
    /** For each enemy to spare there. */
    OUTNUMBERED(0.1, 5),
    /** For each step nearer than four to a friend's head. */
    ELBOW_ROOM(0.15, 2),
    /** For a way on that another head could close. */
    SNUG(0.3, 5),
    /** For having no way on. */
    DEAD_END(7, 20),
    /** How many pearls make a dead end worth it. */
    DEAD_END_PEARLS(3, 20),

    // The queen's safety
    /** For landing just beyond an enemy's reach. */
    QUEEN_SHYNESS(6, 50),
    /** For each step away from where she last saw an enemy. */
    QUEEN_RETREAT(0.15, 5),
    /** For each tile that a sprint takes her towards the edge of her view. */
    QUEEN_LEAP(0.3, 5),
    /** For landing near water that could hide an enemy. */
    QUEEN_BLINDNESS(0.3, 10),
    /** For a way on that is unseen, or that another head could close. */
    QUEEN_CRAMP(25, 100),
    /** For each step nearer than four to a friend's head. */
    QUEEN_ELBOW_ROOM(0.2, 5),
    /** What a worker pays for coming near her. */
    QUEEN_BERTH(0.8, 5);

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
