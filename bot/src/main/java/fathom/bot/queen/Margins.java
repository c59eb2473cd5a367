package fathom.bot.queen;

/**
 * The steps to spare at a landing, against the threat that comes closest to it. At 1 or more, none can strike it before
 * she moves again. The four differ in what they assume of the unseen.
 *
 * @param certain only what is in view, at the length that it shows
 * @param low each hidden body is as short as it can be
 * @param basic hidden bodies are of a likely length
 * @param strict hidden bodies are long, splits are chained, and fog and portals hold enemies
 */
record Margins(int certain, int low, int basic, int strict) {
    /** Margins are not told apart above this. */
    static final int AMPLE = 4;
}
