package fathom.bot.world;

/** What is known of one team's queen: where she last was, and her <i>tomb</i> if she was seen to die. */
public final class Queen {
    private static final int LARGEST_CELL = 9;

    private final Contact last = new Contact();
    private final Contact tomb = new Contact();

    private boolean sealed;

    public Contact last() {
        return last;
    }

    public Contact tomb() {
        return tomb;
    }

    /** A tomb is an inference, so later news of her overrules it. */
    public boolean isDead() {
        return tomb.id() >= 0 && tomb.round() >= last.round();
    }

    /** Whether she is alive, can be reached, and was placed at most this many rounds ago. */
    public boolean isLocated(int round, int maxAge) {
        return !isDead() && !sealed && last.age(round) <= maxAge;
    }

    public boolean isSealed() {
        return sealed;
    }

    /** Takes a teammate's word that she is sealed in. */
    public void seal(Contact news) {
        sealed = true;
        if (last.id() < 0) {
            last.copy(news);
        }
    }

    /** Some maps shut a queen in a cell for the whole game, where nobody can hunt, guard or feed her. */
    void examine(Pocket pocket, int round) {
        if (last.age(round) == 0 && last.sonar() == 0) {
            boolean cell =
                    pocket.flood(last.head(), LARGEST_CELL) && pocket.pairedDoors() + pocket.unpairedDoors() == 0;
            // Seeing her in the open overrules a report.
            sealed = cell || (sealed && pocket.size() <= LARGEST_CELL);
        }
    }

    public void bury(int id, int tile, int round, long sonar) {
        if (round > tomb.round()) {
            tomb.set(id, tile, 0, true, round, sonar);
        }
    }
}
