package fathom.bot.melee;

/** A dragon whose head is in the {@link Window}. The object is filled again for each action that is judged. */
final class Fighter {
    /** The cells that its head could be on within each number of rounds. */
    final long[] within = new long[Window.ROUNDS + 1];

    int id;
    boolean friend;
    boolean queen;
    /** Whether its next turn falls in the next round, after the beds have ticked. */
    boolean late;

    int length;
    /** What its death is worth beyond its length. */
    double bounty;

    long head;
    long body;
    /** Where its death would leave pearls. */
    long drops;

    long sight;
    long strikes;

    void begin(long headCell, int segments) {
        head = headCell;
        length = segments;
        sight = Window.sight(headCell);
        body = 0;
        drops = 0;
    }

    void cover(long cell, int index) {
        body |= cell;
        drops |= index % 2 == 0 ? cell : 0;
    }

    /** Other bodies block the way on from the first step. After that they have mostly moved. */
    void spread(Window window, long occupied) {
        within[0] = head;
        within[1] = window.step(head) & ~body;
        within[2] = within[1] | (window.step(within[1] & ~occupied) & ~head);
        for (int round = 3; round <= Window.ROUNDS; round++) {
            within[round] = within[round - 1] | window.step(within[round - 1]);
        }
    }

    /** One more than the rounds looked at, if it cannot get there in those. */
    int roundsTo(long cell) {
        int rounds = 1;
        while (rounds <= Window.ROUNDS && (within[rounds] & cell) == 0) {
            rounds++;
        }
        return rounds;
    }
}
