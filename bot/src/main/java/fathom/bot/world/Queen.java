package fathom.bot.world;

/** What is known of one team's queen: where she last was, and her <i>tomb</i> if she was seen to die. */
public final class Queen {
    private final Contact last = new Contact();
    private final Contact tomb = new Contact();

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

    /** Whether she is alive and was placed at most this many rounds ago. */
    public boolean isLocated(int round, int maxAge) {
        return !isDead() && last.age(round) <= maxAge;
    }

    public void bury(int id, int tile, int round, long sonar) {
        if (round > tomb.round()) {
            tomb.set(id, tile, 0, true, round, sonar);
        }
    }
}
