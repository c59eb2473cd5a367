package fathom.engine.api;

/** The constants of Abyss. */
public final class Rules {
    public static final int ROUNDS = 500;
    public static final int SHORTEST_DRAGON = 2;
    public static final int DEFAULT_UNIT_LIMIT = 64;

    /** How many tiles a dragon sees each way from its head. */
    public static final int VISION = 3;

    /** The protocol level of a starting dragon: no echoes, and no sonar values above 32 bits. */
    public static final int FIRST_PROTOCOL = 2;

    /** The level from which a dragon is told everything. */
    public static final int FULL_PROTOCOL = 3;

    private Rules() {}

    /** The steps of a move that cost no segment, for a dragon that begins it at this length. */
    public static int freeSteps(int length) {
        return (length + 3) / 4;
    }

    public static boolean isQueen(int id) {
        return id == 0 || id == 1;
    }
}
