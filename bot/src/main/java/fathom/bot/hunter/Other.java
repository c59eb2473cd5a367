package fathom.bot.hunter;

import fathom.engine.api.Rules;

/**
 * Another dragon whose head is in view.
 *
 * @param length the segments in view
 * @param partial whether its body may go on out of view
 */
record Other(int id, boolean friend, int head, int length, boolean partial) {
    private static final int USUALLY_HIDDEN = 2;

    boolean isQueen() {
        return Rules.isQueen(id);
    }

    int feared() {
        return partial ? length + USUALLY_HIDDEN : length;
    }

    /** The most steps that a dragon can take in one turn without eating. */
    static int reach(int length) {
        return Rules.freeSteps(length) + length - Rules.SHORTEST_DRAGON;
    }
}
