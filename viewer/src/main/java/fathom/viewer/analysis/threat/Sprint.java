package fathom.viewer.analysis.threat;

import fathom.engine.api.Rules;

/**
 * The arithmetic of one move. Its <i>cost</i> so far is the number of its steps that ate no pearl.
 *
 * @param length the dragon's, when the move begins
 */
record Sprint(int length) {
    int freeSteps() {
        return Rules.freeSteps(length);
    }

    /** Another step can be paid for exactly while the cost is at most this. */
    int budget() {
        return length + freeSteps() - Rules.SHORTEST_DRAGON - 1;
    }

    /** How many segments have left the tail. */
    int dropped(int steps, int cost) {
        return cost + Math.max(0, steps - freeSteps());
    }

    /** The least cost at which this many segments can have left the tail, in a move that eats this many pearls. */
    int costToDrop(int segments, int pearls) {
        return Math.min(segments, Math.floorDiv(segments + freeSteps() - pearls + 1, 2));
    }
}
