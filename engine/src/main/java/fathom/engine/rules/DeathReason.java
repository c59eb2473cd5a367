package fathom.engine.rules;

/** In the order of the replay format. */
public enum DeathReason {
    HIT_WALL("hit a wall"),
    HIT_SELF("hit itself"),
    HIT_OTHER_BODY("hit another dragon"),
    HIT_HEAD_TO_HEAD("lost a head-to-head"),
    NO_VALID_ACTION("no valid action");

    private static final DeathReason[] BY_INDEX = values();

    private final String words;

    DeathReason(String words) {
        this.words = words;
    }

    public static DeathReason of(int index) {
        return BY_INDEX[index];
    }

    /** As the official toolkit prints it. */
    public String words() {
        return words;
    }
}
