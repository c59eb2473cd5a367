package fathom.viewer.analysis.threat;

/** A dragon's true danger in one word, from best to worst. */
public enum DangerLevel {
    SAFE("safe", "no strike, and two or more exits"),
    NARROW("one exit", "no strike, but one dragon could close the only exit"),
    CORNERED("cornered", "no strike, but it runs out of steps within " + Space.HORIZON + " unless others move"),
    BOXED_IN("boxed in", "no strike, but every step is fatal unless others move"),
    UNDECIDED("undecided", "no strike was found, but the search reached its bound"),
    THREATENED("threatened", "an enemy can hit its head"),
    FATAL("fatal", "its own action kills it");

    private final String words;
    private final String meaning;

    DangerLevel(String words, String meaning) {
        this.words = words;
        this.meaning = meaning;
    }

    public String words() {
        return words;
    }

    /** A line for a legend. */
    public String meaning() {
        return meaning;
    }

    /** Whether an enemy can hit its head, or its own action kills it. */
    public boolean isStruck() {
        return compareTo(THREATENED) >= 0;
    }

    /** Whether the dragon can come to harm only if something else moves or spawns first. */
    public boolean isSafe() {
        return this == SAFE || this == NARROW;
    }
}
